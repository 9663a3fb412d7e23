import { uploadPicture } from '@contract/site/pictures.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import type { Upload } from './prepare.ts';

export const UPLOADING = ['site-picture'];

const upload: Upload = async (body) => (await call(uploadPicture, { body })).id;

export function useUpload(
  take: (file: File, upload: Upload) => Promise<void>,
): UseMutationResult<void, Error, File> {
  return useMutation({
    mutationKey: UPLOADING,
    mutationFn: (file) => take(file, upload),
    meta: { refresh: false },
  });
}
