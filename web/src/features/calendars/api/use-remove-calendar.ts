import { removeCalendar } from '@contract/calendars/calendars.ts';
import { removeOwnCalendar } from '@contract/calendars/own-calendars.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';
import type { Viewer } from '@/lib/viewer.ts';

export function useRemoveCalendar(
  viewer: Viewer,
  id: string,
): UseMutationResult<unknown, Error, void> {
  const request = { params: { id } };
  return useMutation({
    mutationFn: () =>
      viewer === 'office' ? call(removeCalendar, request) : call(removeOwnCalendar, request),
    onSuccess: () => toast({ title: 'Calendar Removed' }),
  });
}
