import { z } from 'zod';
import { affectedSubscription, closureNotice } from '../../contract/closures/closures.ts';
import { formatDate } from '../../domain/format-date.ts';
import type { IslandDate } from '../../domain/island-date.ts';
import { formatMoney } from '../../domain/money.ts';
import { defineMail, type Block } from '../messages/index.ts';
import { pickupsButton } from '../pickups/index.ts';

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
  closure: closureNotice.pick({ from: true, to: true, moveTo: true, message: true }),
  firstName: z.string(),
  properties: z.array(changedProperty),
});

const days = (dates: IslandDate[]): string =>
  dates.map((date) => formatDate(date, 'day')).join(' and ');

function when({ from, to }: z.infer<typeof payload>['closure']): string {
  return from === to
    ? `on ${formatDate(from, 'day')}`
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

export const closureMail = defineMail({
  kind: 'closure',
  payload,
  compose: ({ closure, firstName, properties }, { siteUrl }) => ({
    subject: `${closure.moveTo ? 'Your pickup has moved: we are closed' : 'No pickups'} ${when(closure)}`,
    heading: 'A change to your pickups',
    blocks: [
      `Hi ${firstName}, our truck is not running ${when(closure)}.`,
      { quote: closure.message },
      ...properties.map(factsOf),
      pickupsButton('See your pickups', siteUrl, properties[0]?.subscriptionId),
    ],
  }),
});

export const closureUndoneMail = defineMail({
  kind: 'closure-undone',
  payload,
  compose: ({ closure, firstName, properties }, { siteUrl }) => ({
    subject: 'Your pickups are back on',
    blocks: [
      `Hi ${firstName}, we wrote that we would be closed ${when(closure)}. That has changed, and the truck is running again.`,
      ...properties.map(factsOf),
      pickupsButton('See your pickups', siteUrl, properties[0]?.subscriptionId),
    ],
  }),
});
