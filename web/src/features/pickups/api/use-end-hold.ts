import { endHold, endOwnHold } from '@contract/billing/holds.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';
import type { Viewer } from '@/lib/viewer.ts';

export function useEndHold(viewer: Viewer, id: string): UseMutationResult<unknown, Error, void> {
  return useMutation({
    mutationFn: () => call(viewer === 'office' ? endHold : endOwnHold, { params: { id } }),
    onSuccess: () => toast({ title: 'Hold Ended' }),
  });
}
