import type { Clash, Exception } from '@contract/pickups/board.ts';
import { formatInstant } from '@domain/format-date.ts';
import { plural } from '@/lib/plural.ts';

const MARKS = {
  done: 'marked it collected',
  not_collected: 'marked it not collected',
  undo: 'took the mark back',
};

const describeMark = ({ by, type, at }: Clash['stands']): string =>
  `${by} ${MARKS[type]} at ${formatInstant(at, 'time')}`;

/** What the office must know beyond the stop's own marks. */
export function describeException({ problem, clash, extraBags, bagsCharged }: Exception): string {
  const sentences = [
    clash &&
      `${describeMark(clash.overruled)}, and ${describeMark(clash.stands)}. The later mark stands. Mark it to settle this.`,
    problem === 'unseen_booking' &&
      "A booked pickup was not yet on the driver's list, and is still to be collected.",
    bagsCharged > 0 && `${plural(bagsCharged, 'bag')} charged.`,
    bagsCharged > extraBags &&
      "That is more than are now counted: correct it on the customer's page.",
  ];
  return sentences.filter(Boolean).join(' ');
}
