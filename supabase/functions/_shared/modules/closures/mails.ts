import { z } from 'zod';
import { affectedSubscription } from '../../contract/closures/closures.ts';
import { isoDate } from '../../contract/fields.ts';
import { formatDate, type DateStyle } from '../../domain/format-date.ts';
import type { IslandDate } from '../../domain/island-date.ts';
import { formatMoney } from '../../domain/money.ts';
import { includes } from '../../domain/schedule/closure.ts';
import { headlineOf } from '../../domain/schedule/notices.ts';
import { defineMail, type Block } from '../messages/index.ts';
import { announcement, pickupsButton } from '../pickups/index.ts';

export const changedProperty = affectedSubscription.pick({
  subscriptionId: true,
  address: true,
  dropped: true,
  added: true,
  nextPickup: true,
  creditCents: true,
});
type ChangedProperty = z.infer<typeof changedProperty>;

const payload = z.object({
  closure: announcement
    .pick({ slideDays: true, areas: true, message: true })
    .extend({ from: isoDate, to: isoDate, moveTo: isoDate.nullable() }),
  /** They were told of the closure before it was edited. */
  isChange: z.boolean().default(false),
  firstName: z.string(),
  properties: z.array(changedProperty),
});
type Payload = z.infer<typeof payload>;

const days = (dates: IslandDate[], style: DateStyle = 'day'): string =>
  dates.map((date) => formatDate(date, style)).join(' and ');

function when({ from, to }: Payload['closure'], style: DateStyle = 'day'): string {
  return from === to
    ? `on ${formatDate(from, style)}`
    : `from ${formatDate(from, 'shortDay')} to ${formatDate(to, 'shortDay')}`;
}

function factsOf({ address, dropped, added, nextPickup, creditCents }: ChangedProperty): Block {
  const facts: [string, string][] = [['Address', address]];
  if (dropped.length > 0) facts.push(['No pickup', days(dropped)]);
  if (added.length > 0) facts.push(['We will come', days(added)]);
  else if (nextPickup) facts.push(['Next pickup', days([nextPickup])]);
  if (creditCents > 0) facts.push(['Credit on a coming invoice', formatMoney(creditCents)]);
  if (creditCents < 0) facts.push(['Credit no longer due', formatMoney(-creditCents)]);
  return { facts };
}

/** For a text: the day to put the bins out, if it is the same at all their properties. */
function nextInBrief(properties: ChangedProperty[]): string {
  const next = new Set(properties.map(({ added, nextPickup }) => added[0] ?? nextPickup));
  const [day] = next;
  if (next.size > 1) return ' Your days are in your portal.';
  return day ? ` We come on ${formatDate(day, 'shortDay')}.` : '';
}

function subjectOf({ closure, isChange }: Payload): string {
  if (isChange) return 'Our closure has changed: please check your pickups';
  const isMoved = closure.moveTo ?? closure.slideDays;
  return `${isMoved ? 'Your pickup has moved: we are closed' : 'No pickups'} ${when(closure)}`;
}

export const closureMail = defineMail({
  kind: 'closure',
  payload,
  compose(mail, { siteUrl }) {
    const { closure, isChange, firstName, properties } = mail;
    const closed = isChange
      ? 'Our plans have changed.'
      : `We are closed ${when(closure, 'shortDay')}.`;
    const slides = closure.slideDays ? " The rest of that week's pickups come later too." : '';
    return {
      subject: subjectOf(mail),
      heading: 'A change to your pickups',
      brief: closed + nextInBrief(properties),
      blocks: [
        isChange
          ? `Hi ${firstName}, our plans have changed, and this replaces what we said before. ${headlineOf(closure)}`
          : `Hi ${firstName}, our truck is not running ${when(closure)}.${slides}`,
        { quote: closure.message },
        ...properties.map(factsOf),
        pickupsButton('See your pickups', siteUrl, properties[0]?.subscriptionId),
      ],
    };
  },
});

export const closureUndoneMail = defineMail({
  kind: 'closure-undone',
  payload,
  compose({ closure, firstName, properties }, { siteUrl }) {
    // Another closure may keep the same days closed. A slide also takes pickups from open days.
    const isRunning = properties.some(({ added }) =>
      added.some((day) => closure.slideDays ?? includes(closure, day)),
    );
    const news = isRunning
      ? 'That has changed, and the truck is running again.'
      : 'We have withdrawn that notice, but another closure still stands.';
    return {
      subject: isRunning ? 'Your pickups are back on' : `We are still closed ${when(closure)}`,
      brief: `${isRunning ? 'Your pickups are back on.' : `We are still closed ${when(closure, 'shortDay')}.`}${nextInBrief(properties)}`,
      blocks: [
        `Hi ${firstName}, we wrote that we would be closed ${when(closure)}. ${news}`,
        ...properties.map(factsOf),
        pickupsButton('See your pickups', siteUrl, properties[0]?.subscriptionId),
      ],
    };
  },
});
