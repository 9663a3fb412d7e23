import { useMutation } from '@tanstack/react-query';
import { Camera } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { shrinkPhoto } from '@/lib/shrink-photo.ts';
import { toastFailure } from '@/lib/toast.ts';
import { Spinner } from '@/ui/spinner.tsx';
import { bigButton } from './big-button.ts';

interface PhotoButtonProps {
  label: string;
  isDone?: boolean;
  onPhoto: (jpeg: ArrayBuffer) => Promise<unknown>;
}

export function PhotoButton({ label, isDone, onPhoto }: PhotoButtonProps): ReactNode {
  const camera = useRef<HTMLInputElement>(null);
  const keep = useMutation({
    mutationFn: (file: File) => shrinkPhoto(file).then(onPhoto),
    meta: { refresh: false },
    onError: () => toastFailure('No photo saved', 'That picture could not be read. Take it again.'),
  });

  return (
    <>
      <button
        type="button"
        className={bigButton(isDone ? 'marked' : 'plain', 'max-[359px]:col-span-2')}
        onClick={() => camera.current?.click()}
      >
        {keep.isPending ? <Spinner /> : <Camera />} {label}
      </button>
      <input
        ref={camera}
        hidden
        type="file"
        accept="image/*"
        capture="environment"
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) keep.mutate(file);
          target.value = '';
        }}
      />
    </>
  );
}
