import type { Day, DayStop } from '@contract/driver/driver.ts';
import type { PhoneTap } from './database.ts';

const UNMARKED = {
  status: 'scheduled',
  reason: null,
  note: null,
  recordedAt: null,
  sentBack: null,
} as const;

function changesOf(tap: PhoneTap): Partial<DayStop> {
  switch (tap.type) {
    case 'done':
      return { ...UNMARKED, status: 'collected', recordedAt: tap.at };
    case 'not_collected':
      return {
        ...UNMARKED,
        status: 'missed',
        reason: tap.reason,
        note: tap.note ?? null,
        recordedAt: tap.at,
      };
    case 'extra_bags':
      return { extraBags: tap.bags };
    case 'photo':
      return tap.ofBins ? { binPhotoId: tap.id } : { photoId: tap.id };
    case 'pin':
      return { latitude: tap.latitude, longitude: tap.longitude };
    case 'cash':
      return { cashCents: tap.amountCents };
    case 'undo':
      return { ...UNMARKED, extraBags: 0, photoId: null };
  }
}

/**
 * The day as it will be once the server has the tap. Applying a tap twice gives the same result.
 */
export function applyTap(day: Day, tap: PhoneTap): Day {
  if (tap.date !== day.date) return day;
  const stops = day.stops.map((stop) =>
    stop.subscriptionId === tap.subscriptionId ? { ...stop, ...changesOf(tap) } : stop,
  );
  return { ...day, stops };
}
