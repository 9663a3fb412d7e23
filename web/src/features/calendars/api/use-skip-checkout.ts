import { skipCheckout } from '@contract/calendars/calendars.ts';
import { skipOwnCheckout } from '@contract/calendars/own-calendars.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { messageOf } from '@/lib/api-error.ts';
import { call } from '@/lib/api.ts';
import { toastFailure } from '@/lib/toast.ts';
import type { Viewer } from '@/lib/viewer.ts';

export function useSkipCheckout(
  viewer: Viewer,
  id: string,
): UseMutationResult<unknown, Error, { date: string; isSkipped: boolean }> {
  return useMutation({
    mutationFn: (body) =>
      viewer === 'office'
        ? call(skipCheckout, { params: { id }, body })
        : call(skipOwnCheckout, { body: { ...body, subscriptionId: id } }),
    onError: (error) => toastFailure('Not Changed', messageOf(error)),
  });
}
