import { previewCalendar, type CalendarPreview } from '@contract/calendars/calendars.ts';
import { previewOwnCalendar } from '@contract/calendars/own-calendars.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import type { Viewer } from '@/lib/viewer.ts';

/** With no price, the server takes the usual one. */
export interface Pasted {
  url: string;
  priceCents?: number;
}

export function usePreviewCalendar(
  viewer: Viewer,
  id: string,
): UseMutationResult<CalendarPreview, Error, Pasted> {
  return useMutation({
    mutationFn: (body) =>
      viewer === 'office'
        ? call(previewCalendar, { params: { id }, body })
        : call(previewOwnCalendar, { body: { subscriptionId: id, url: body.url } }),
    meta: { refresh: false },
  });
}
