import { getBinPhoto, putBinPhoto, removeBinPhoto } from '@contract/pickups/bin-photos.ts';
import {
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { messageOf } from '@/lib/api-error.ts';
import { request } from '@/lib/request.ts';
import type { Authoriser } from '@/lib/session.ts';
import { shrinkPhoto } from '@/lib/shrink-photo.ts';
import { toast, toastFailure } from '@/lib/toast.ts';

interface BinPhoto {
  subscriptionId: string;
  photoId: string;
}

export function useBinPhoto(session: Authoriser, params: BinPhoto): UseQueryResult<Blob> {
  return useQuery({
    queryKey: [getBinPhoto.path, params],
    queryFn: () =>
      session.authorise(async (token) => (await request(getBinPhoto, { params }, token)).blob()),
    staleTime: 'static',
  });
}

export function usePutBinPhoto(
  session: Authoriser,
  subscriptionId: string,
): UseMutationResult<unknown, Error, File> {
  return useMutation({
    async mutationFn(file) {
      const body = new Blob([await shrinkPhoto(file)], { type: 'image/jpeg' });
      const params = { subscriptionId, photoId: crypto.randomUUID() };
      return session.authorise((token) => request(putBinPhoto, { params, body }, token));
    },
    onSuccess: () => toast({ title: 'Photo Saved' }),
    onError: (error) =>
      toastFailure(
        'Photo Not Saved',
        error instanceof DOMException
          ? 'That file could not be read as a picture. Try a JPEG or a PNG.'
          : messageOf(error),
      ),
  });
}

export function useRemoveBinPhoto(
  session: Authoriser,
  params: BinPhoto,
): UseMutationResult<unknown, Error, void> {
  return useMutation({
    mutationFn: () => session.authorise((token) => request(removeBinPhoto, { params }, token)),
    onSuccess: () => toast({ title: 'Photo Removed' }),
  });
}
