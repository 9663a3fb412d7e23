import { z } from 'zod';
import { id, isoDate } from '../../contract/fields.ts';
import { formatDate, weekdayName } from '../../domain/format-date.ts';
import type { Weekday } from '../../domain/island-date.ts';
import { WEEK } from '../../domain/week.ts';
import { defineMail, type Block } from '../messages/index.ts';
import { pickupsButton } from '../pickups/index.ts';

const weekdays = z.array(z.literal(WEEK));
const property = z.object({
  subscriptionId: id,
  address: z.string(),
  from: weekdays,
  to: weekdays,
});
type Property = z.infer<typeof property>;

const named = (days: Weekday[]): string => days.map(weekdayName).join(' and ') || 'No regular day';
const keepsDays = ({ from, to }: Property): boolean => named(from) === named(to);

function factsOf(changed: Property): Block {
  const before = keepsDays(changed) ? [] : [['Until now', named(changed.from)] as const];
  return { facts: [['Address', changed.address], ['From now on', named(changed.to)], ...before] };
}

const daysChanged = defineMail({
  kind: 'days-changed',
  payload: z.object({ firstName: z.string(), properties: z.tuple([property], property) }),
  compose({ firstName, properties }, { siteUrl }) {
    const [{ subscriptionId, address, to }, ...others] = properties;
    const keepsAll = properties.every(keepsDays);
    const news = keepsAll
      ? 'are on a new route. The days stay the same, but the truck may come at another time'
      : 'have new days';
    const onlyOne = to.length > 0 ? `are now on ${named(to)}` : 'no longer have a regular day';
    return {
      subject: keepsAll ? 'Your pickups are on a new route' : 'Your pickup days have changed',
      blocks: [
        `Hi ${firstName}, your pickups ${news}. Please have the bins ready by 6 AM.`,
        ...properties.map(factsOf),
        pickupsButton('See your next pickup', siteUrl, subscriptionId),
      ],
      brief:
        others.length > 0
          ? `Pickups at ${properties.length} of your properties ${news}.`
          : `Pickups ${keepsAll ? news : onlyOne} at ${address}.`,
      briefUrl: `${siteUrl}/customer/pickups`,
    };
  },
});

const weekChanged = defineMail({
  kind: 'week-changed',
  payload: z.object({
    firstName: z.string(),
    address: z.string(),
    subscriptionId: id,
    nextPickups: z.array(isoDate),
  }),
  compose({ firstName, address, subscriptionId, nextPickups }, { siteUrl }) {
    const days = nextPickups.map((date) => formatDate(date, 'shortDay')).join('; ');
    return {
      subject: 'Your pickups have moved to another week',
      blocks: [
        `Hi ${firstName}, we come as often as before, but in other weeks.`,
        {
          facts: [
            ['Address', address],
            ['Next pickups', days],
          ],
        },
        pickupsButton('See your pickups', siteUrl, subscriptionId),
      ],
      brief: `Your pickups move to other weeks: next ${days}, at ${address}.`,
    };
  },
});

export const routeMails = [daysChanged, weekChanged];
