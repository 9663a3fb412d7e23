import type { ClosureNotice } from '@contract/closures/closures.ts';
import { formatDate } from '@domain/format-date.ts';

type Closed = Pick<ClosureNotice, 'from' | 'to' | 'action' | 'moveTo' | 'areaNames'>;

/** "No pickups on Friday, January 1 in Coral Bay. They move to Saturday, January 2." */
export function describeClosure({ from, to, action, moveTo, areaNames }: Closed): string {
  const [first, last] = [formatDate(from, 'day'), formatDate(to, 'day')];
  const when = from === to ? `on ${first}` : `from ${first} to ${last}`;
  const where = areaNames?.length ? ` in ${new Intl.ListFormat('en-US').format(areaNames)}` : '';
  const moved = action === 'move' && moveTo ? ` They move to ${formatDate(moveTo, 'day')}.` : '';
  return `No pickups ${when}${where}.${moved}`;
}
