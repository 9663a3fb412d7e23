import { readCalendar, type RentalCalendar } from '@contract/calendars/calendars.ts';
import { readOwnCalendar } from '@contract/calendars/own-calendars.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { messageOf } from '@/lib/api-error.ts';
import { call } from '@/lib/api.ts';
import { plural } from '@/lib/plural.ts';
import { toast, toastFailure } from '@/lib/toast.ts';
import type { Viewer } from '@/lib/viewer.ts';

export function useReadCalendar(
  viewer: Viewer,
  id: string,
  isReallyEmpty = false,
): UseMutationResult<RentalCalendar, Error, void> {
  const request = { params: { id }, body: { isReallyEmpty } };
  return useMutation({
    mutationFn: () =>
      viewer === 'office' ? call(readCalendar, request) : call(readOwnCalendar, request),
    onSuccess: ({ problem, comingCheckouts }) =>
      problem
        ? toastFailure('Nothing Changed', problem)
        : toast({
            title: 'Calendar Read',
            description: `It shows ${plural(comingCheckouts, 'checkout')} to come.`,
          }),
    onError: (error) => toastFailure('Not Read', messageOf(error)),
  });
}
