import { getPickupPhoto, type whichPhoto } from '@contract/pickups/pickups.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { z } from 'zod';
import { request } from '@/lib/request.ts';
import type { Authoriser } from '@/lib/session.ts';

export type WhichPhoto = z.infer<typeof whichPhoto>;

/** Photos are private, so an `<img>` cannot fetch one: it has no token to send. */
export function usePhoto(session: Authoriser, params: WhichPhoto): UseQueryResult<Blob> {
  return useQuery({
    queryKey: [getPickupPhoto.path, params],
    queryFn: () =>
      session.authorise(async (token) => (await request(getPickupPhoto, { params }, token)).blob()),
    staleTime: 'static',
  });
}
