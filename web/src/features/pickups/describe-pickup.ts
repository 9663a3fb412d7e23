import type { Pickup } from '@contract/pickups/pickups.ts';
import { formatDate, formatInstant } from '@domain/format-date.ts';
import { KIND_LABELS, MISS_REASON_LABELS } from '@domain/schedule/wording.ts';
import { plural } from '@/lib/plural.ts';

const SKIPPED_FOR = {
  hold: 'On hold',
  closure: 'Closed that day',
  suspension: 'Suspended for an unpaid bill',
};

/** All that sets a pickup apart from a plain one, in a line. */
export function describePickup(pickup: Pickup): string {
  const { kinds, movedFrom, skippedFor, reason, note, extraBags, recordedAt } = pickup;
  const facts = [
    ...kinds.filter((kind) => kind !== 'regular').map((kind) => KIND_LABELS[kind]),
    ...movedFrom.map((date) => `Moved from ${formatDate(date, 'shortDay')}`),
    skippedFor && SKIPPED_FOR[skippedFor],
    recordedAt && formatInstant(recordedAt, 'time'),
    reason && MISS_REASON_LABELS[reason],
    note && `“${note}”`,
    extraBags > 0 && plural(extraBags, 'extra bag'),
  ];
  return facts.filter(Boolean).join(' · ');
}
