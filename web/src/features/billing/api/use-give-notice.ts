import { giveOwnNotice, recordNotice } from '@contract/billing/notice.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';
import type { Viewer } from '@/lib/viewer.ts';

export function useGiveNotice(
  viewer: Viewer,
  id: string,
): UseMutationResult<unknown, Error, string | undefined> {
  return useMutation({
    mutationFn: (givenOn) =>
      viewer === 'office'
        ? call(recordNotice, { params: { id }, body: { givenOn } })
        : call(giveOwnNotice, { body: { subscriptionId: id } }),
    onSuccess: () => toast({ title: 'Notice Received' }),
  });
}
