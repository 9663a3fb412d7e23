import type { Visit } from './timeline.ts';

type Marked = Pick<Visit, 'status' | 'recordedAt'>;

/** Still to go, or left without a mark when its day ended. */
export function awaitsMark({ status, recordedAt }: Marked): boolean {
  return status === 'scheduled' || (status === 'missed' && recordedAt === null);
}

/**
 * What the office's Done lists. A stored day no longer names its bookings, so the database finds
 * them. Saying "collected" a second time finishes nothing more.
 */
export function bookingsToFinish(stop: Marked & { bookingIds?: string[] }): string[] | undefined {
  if (stop.status === 'collected') return [];
  return stop.bookingIds?.length ? stop.bookingIds : undefined;
}
