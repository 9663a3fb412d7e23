import { getBinPhoto } from '@contract/pickups/bin-photos.ts';
import { useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { hasStatus } from '@/lib/api-error.ts';
import { request } from '@/lib/request.ts';
import { staffSession } from '@/lib/session.ts';
import { keepBinPhoto, tidyPhotos } from '../phone/kept-bin-photos.ts';
import { readPhoto } from '../phone/kept-taps.ts';
import type { PhoneState } from '../phone/read-phone.ts';

const KEPT = 'driver-bin-photo';

/** Keeps the photos of today's and tomorrow's bins on the phone. Taps never wait for this. */
export function useStockBinPhotos(driverId: string, phone: PhoneState | undefined): void {
  const client = useQueryClient();
  const wanted = [phone?.today, phone?.tomorrow].flatMap(
    (day) => day?.stops.flatMap(({ binPhotoId }) => binPhotoId ?? []) ?? [],
  );

  useQuery({
    queryKey: [getBinPhoto.path, driverId, wanted],
    enabled: phone !== undefined,
    refetchInterval: 60_000,
    refetchOnReconnect: 'always',
    async queryFn({ signal }) {
      for (const params of await tidyPhotos()) {
        try {
          const photo = await staffSession.authorise((token) =>
            request(getBinPhoto, { params }, token),
          );
          const jpeg = await photo.arrayBuffer();
          if (signal.aborted || staffSession.person()?.id !== driverId) break;
          await keepBinPhoto(params.photoId, jpeg);
          void client.invalidateQueries({ queryKey: [KEPT, params.photoId] });
        } catch (error) {
          // It was replaced since the list was fetched.
          if (!hasStatus(error, 404)) throw error;
        }
      }
      return null;
    },
  });
}

/** Null while it is not on the phone. */
export function useKeptBinPhoto(id: string): UseQueryResult<Blob | null> {
  return useQuery({
    queryKey: [KEPT, id],
    gcTime: 0,
    async queryFn() {
      const bytes = await readPhoto(id);
      return bytes ? new Blob([bytes], { type: 'image/jpeg' }) : null;
    },
  });
}
