import ical, { ICalEventTransparency } from 'ical-generator';
import { z } from 'zod';
import { id, isoDate } from '../../contract/fields.ts';
import { addDays } from '../../domain/island-date.ts';
import { describeKinds } from '../../domain/schedule/wording.ts';
import { factsWithContacts, joined, outlook } from '../pickups/index.ts';

export const feedFacts = factsWithContacts.extend({
  from: isoDate,
  businessName: z.string(),
  formerOwnersDays: z.record(id, z.array(isoDate)),
});

const REFRESH_SECONDS = 3600;

/**
 * The iCalendar feed. Its events last all day, so that the date is the same in any time zone, and
 * hold no gate code or directions.
 */
export function feedOf(known: z.infer<typeof feedFacts>): string {
  const visits = outlook(known, known.from).filter(
    ({ status, subscriptionId, date }) =>
      status !== 'skipped' && !known.formerOwnersDays[subscriptionId]?.includes(date),
  );
  const hasSeveral = new Set(visits.map(({ subscriptionId }) => subscriptionId)).size > 1;
  const feed = ical({
    name: `${known.businessName} pickups`,
    prodId: { company: known.businessName, product: 'Pickups' },
    ttl: REFRESH_SECONDS,
  });
  for (const { subscriptionId, date, kinds, address } of joined(visits, known.contacts)) {
    feed.createEvent({
      id: `${subscriptionId}-${date}`,
      stamp: new Date(known.now),
      allDay: true,
      start: new Date(date),
      end: new Date(addDays(date, 1)),
      summary: hasSeveral ? `${describeKinds(kinds)}: ${address}` : describeKinds(kinds),
      location: address,
      transparency: ICalEventTransparency.TRANSPARENT,
    });
  }
  return `${feed.toString()}\r\n`;
}
