import { placeHold, placeOwnHold, type Hold } from '@contract/billing/holds.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';
import type { Viewer } from '@/lib/viewer.ts';

export function usePlaceHold(
  viewer: Viewer,
  id: string,
): UseMutationResult<Hold, Error, Pick<Hold, 'from' | 'to'>> {
  return useMutation({
    mutationFn: (days) =>
      viewer === 'office'
        ? call(placeHold, { params: { id }, body: days })
        : call(placeOwnHold, { body: { ...days, subscriptionId: id } }),
    onSuccess: () =>
      toast({ title: 'Hold Placed', description: 'Pickups start again by themselves.' }),
  });
}
