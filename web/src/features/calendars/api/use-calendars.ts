import { listCalendars, type RentalCalendar } from '@contract/calendars/calendars.ts';
import { listOwnCalendars } from '@contract/calendars/own-calendars.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf, type CallRead } from '@/lib/read-of.ts';
import type { Viewer } from '@/lib/viewer.ts';

export const ownCalendarsRead: CallRead<RentalCalendar[]> = readOf(listOwnCalendars);

const officeRead = (id: string): CallRead<RentalCalendar[]> =>
  readOf(listCalendars, { params: { id } });

export function useCalendars(viewer: Viewer, id: string): UseQueryResult<RentalCalendar[]> {
  return useQuery({
    ...(viewer === 'office' ? officeRead(id) : ownCalendarsRead),
    select: (calendars) => calendars.filter(({ subscriptionId }) => subscriptionId === id),
  });
}
