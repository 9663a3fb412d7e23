import type { Photo } from '@contract/site/home-page.ts';
import type { ReactNode } from 'react';
import { TextField } from '@/ui/text-field.tsx';
import type { Editing } from '../editing.ts';
import { PictureField } from './picture-field.tsx';
import type { Upload } from './prepare.ts';

interface PhotoFieldProps<Cuts> {
  label: string;
  hint: string;
  editing: Editing<(Cuts & Photo) | null>;
  prepare: (file: File, upload: Upload) => Promise<Cuts>;
}

export function PhotoField<Cuts extends Omit<Photo, 'description'>>(
  props: PhotoFieldProps<Cuts>,
): ReactNode {
  const { label, hint, editing, prepare } = props;
  const { value, update, errorAt } = editing;
  return (
    <div className="space-y-3">
      <PictureField
        label={label}
        hint={hint}
        shown={value?.small}
        onRemove={() => update(() => null)}
        onChoose={async (file, upload) => {
          const cuts = await prepare(file, upload);
          update((before) => ({ ...cuts, description: before?.description ?? '' }));
        }}
      />
      {value && (
        <TextField
          label={`What the ${label.toLowerCase()} shows`}
          hint="Read aloud to visitors who cannot see it."
          value={value.description}
          error={errorAt('description')}
          onChange={({ target: { value: description } }) =>
            update((before) => before && { ...before, description })
          }
        />
      )}
    </div>
  );
}
