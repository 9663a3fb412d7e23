import { listCalendars, type RentalCalendar } from '@contract/calendars/calendars.ts';
import { listOwnCalendars } from '@contract/calendars/own-calendars.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import type { Read } from '@/lib/read.ts';
import type { Viewer } from '@/lib/viewer.ts';

export const ownCalendarsRead: Read<RentalCalendar[]> = {
  queryKey: [listOwnCalendars.path],
  queryFn: () => call(listOwnCalendars),
};

const officeRead = (id: string): Read<RentalCalendar[]> => ({
  queryKey: [listCalendars.path, id],
  queryFn: () => call(listCalendars, { params: { id } }),
});

export function useCalendars(viewer: Viewer, id: string): UseQueryResult<RentalCalendar[]> {
  return useQuery({
    ...(viewer === 'office' ? officeRead(id) : ownCalendarsRead),
    select: (calendars) => calendars.filter(({ subscriptionId }) => subscriptionId === id),
  });
}
