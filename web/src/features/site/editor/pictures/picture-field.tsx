import { picturePath } from '@domain/brand.ts';
import { useRef, type ReactNode } from 'react';
import { messageOf } from '@/lib/api-error.ts';
import { Button } from '@/ui/button.tsx';
import { FieldError } from '@/ui/field.tsx';
import { UnreadablePicture, type Upload } from './prepare.ts';
import { useUpload } from './use-upload.ts';

const UNREADABLE =
  'This browser cannot read that file as a picture. Choose a JPEG, PNG, WebP or SVG.';

interface PictureFieldProps {
  label: string;
  hint: string;
  /** The id of the one that is chosen. */
  shown: string | undefined;
  onChoose: (file: File, upload: Upload) => Promise<void>;
  onRemove: () => void;
}

export function PictureField({
  label,
  hint,
  shown,
  onChoose,
  onRemove,
}: PictureFieldProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const choose = useRef<HTMLButtonElement>(null);
  const { mutate, isPending, error } = useUpload(onChoose);
  const failure = error instanceof UnreadablePicture ? UNREADABLE : error && messageOf(error);
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 text-sm font-semibold text-ink-800">{label}</legend>
      <div className="flex flex-wrap items-center gap-3">
        {shown && (
          <img
            src={picturePath(shown)}
            alt="As chosen"
            className="h-24 max-w-44 rounded-lg border border-sand-200 object-contain"
          />
        )}
        <Button
          ref={choose}
          variant="secondary"
          size="sm"
          busy={isPending}
          busyLabel="Uploading..."
          onClick={() => input.current?.click()}
        >
          {shown ? 'Replace' : 'Choose a Picture'}
        </Button>
        {shown && (
          <Button
            variant="quietDanger"
            size="sm"
            onClick={() => {
              onRemove();
              choose.current?.focus();
            }}
          >
            Remove Picture
          </Button>
        )}
      </div>
      <input
        ref={input}
        type="file"
        accept="image/*"
        hidden
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) mutate(file);
          // Otherwise choosing the same file again would do nothing.
          target.value = '';
        }}
      />
      <FieldError error={failure ?? undefined} />
      <p className="mt-1.5 text-sm text-ink-600">{hint}</p>
    </fieldset>
  );
}
