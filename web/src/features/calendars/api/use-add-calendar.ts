import { addCalendar } from '@contract/calendars/calendars.ts';
import { addOwnCalendar } from '@contract/calendars/own-calendars.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';
import type { Viewer } from '@/lib/viewer.ts';
import type { Pasted } from './use-preview-calendar.ts';

export function useAddCalendar(
  viewer: Viewer,
  id: string,
): UseMutationResult<unknown, Error, Pasted & { shown: string }> {
  return useMutation({
    mutationFn: (body) =>
      viewer === 'office'
        ? call(addCalendar, { params: { id }, body })
        : call(addOwnCalendar, { body: { subscriptionId: id, url: body.url, shown: body.shown } }),
    onSuccess: () =>
      toast({ title: 'Calendar Added', description: 'We read it again every hour.' }),
  });
}
