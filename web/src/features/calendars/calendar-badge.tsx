import type { ReactNode } from 'react';
import { Badge } from '@/ui/badge.tsx';
import { useCalendars } from './api/use-calendars.ts';

/** Shows when one of a property's calendars cannot be read. */
export function CalendarBadge({ subscriptionId }: { subscriptionId: string }): ReactNode {
  const isFailing = useCalendars('customer', subscriptionId).data?.some((each) => each.isFailing);
  return isFailing && <Badge tone="red">Calendar not read</Badge>;
}
