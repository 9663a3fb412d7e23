import type { ResultOf } from '@contract/endpoint.ts';
import { makeDriverLink } from '@contract/sessions/driver-links.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { messageOf } from '@/lib/api-error.ts';
import { call } from '@/lib/api.ts';
import { toastFailure } from '@/lib/toast.ts';

export type DriverLink = ResultOf<typeof makeDriverLink>;

export function useDriverLink(id: string): UseMutationResult<DriverLink, Error, void> {
  return useMutation({
    mutationFn: () => call(makeDriverLink, { params: { id } }),
    meta: { refresh: false },
    onError: (error) => toastFailure('No Code Made', messageOf(error)),
  });
}
