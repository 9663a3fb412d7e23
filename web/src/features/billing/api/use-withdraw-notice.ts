import { withdrawNotice, withdrawOwnNotice } from '@contract/billing/notice.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';
import type { Viewer } from '@/lib/viewer.ts';

export function useWithdrawNotice(
  viewer: Viewer,
  id: string,
): UseMutationResult<unknown, Error, void> {
  return useMutation({
    mutationFn: () =>
      viewer === 'office'
        ? call(withdrawNotice, { params: { id } })
        : call(withdrawOwnNotice, { query: { subscriptionId: id } }),
    onSuccess: () =>
      toast({ title: 'Notice Withdrawn', description: 'Service carries on as before.' }),
  });
}
