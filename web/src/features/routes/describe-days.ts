import type { RouteStop } from '@contract/routes/routes.ts';
import { weekdayName } from '@domain/format-date.ts';
import type { Weekday } from '@domain/island-date.ts';

export function describeDays(days: Weekday[]): string {
  return days.map(weekdayName).join(', ') || 'No pickup days';
}

export function describeStopDays({ pickupDays, pickupsPerWeek, everyWeeks }: RouteStop): string {
  if (pickupsPerWeek === 0) return 'On call';
  const days = describeDays(pickupDays);
  return everyWeeks > 1 && pickupDays.length > 0 ? `${days}, every ${everyWeeks} weeks` : days;
}
