import { z } from 'zod';
import {
  endHold,
  endOwnHold,
  hold,
  listHolds,
  listOwnHolds,
  placeHold,
  placeOwnHold,
  type ComingHold,
  type Hold,
} from '../../../contract/billing/holds.ts';
import { DONE } from '../../../contract/fields.ts';
import { isFree } from '../../../domain/billing/next-bill.ts';
import { formatDate } from '../../../domain/format-date.ts';
import { eachDay, earliest, firstOfMonth, lastOfMonth } from '../../../domain/island-date.ts';
import type { DateRange } from '../../../domain/schedule/closure.ts';
import type { RequestContext } from '../../../platform/context.ts';
import { handle } from '../../../platform/http/handle.ts';
import { facts, firstPickupAfter } from '../../pickups/index.ts';
import { propertyIn, type Property } from '../books/books.ts';
import { handleChange, sql, type Change } from '../books/handle-change.ts';
import { asCustomer, asOffice, type Subject } from './subscription-change.ts';

function whatIsFree(property: Property, { from, to }: DateRange): string {
  const months = eachDay(firstOfMonth(from), earliest(to, property.endDate))
    .filter((day) => day === firstOfMonth(day) && lastOfMonth(day) >= property.startDate)
    .filter((first) => isFree(property, { from: first, through: lastOfMonth(first) }))
    .map((first) => formatDate(first, 'month'));
  return months.length > 0
    ? `Nothing is billed at ${property.address} for ${months.join(', ')}.`
    : `No whole month is held at ${property.address}, so its bills stay as they are.`;
}

function placing({ id, books }: Subject, days: DateRange): Change<Hold> {
  return {
    books,
    call: sql('place_hold', { p_subscription_id: id, p_from: days.from, p_to: days.to }),
    explain: ({ after }) => ({ notes: [whatIsFree(propertyIn(after, id), days)] }),
    answer: (placed) => hold.parse(placed),
  };
}

function ending({ id, books }: Subject, holdId: string): Change<typeof DONE> {
  return {
    books,
    call: sql('end_hold', { p_id: holdId }),
    explain: () => ({ notes: [`The hold at ${propertyIn(books, id).address} ends.`] }),
    answer: () => DONE,
  };
}

const holds = z.array(hold);

async function withResumeDays(
  { db }: RequestContext,
  readFacts: 'get_own_pickup_facts' | 'get_pickup_facts',
  coming: Hold[],
): Promise<ComingHold[]> {
  const [first] = coming;
  if (!first) return [];
  const args = { p_subscription_id: first.subscriptionId, p_from: first.from };
  const known = await db.call(readFacts, args, facts);
  return coming.map((each) => ({ ...each, resumesOn: firstPickupAfter(known, each.to) }));
}

export const holdEndpoints = [
  handle(listOwnHolds, async ({ query: { subscriptionId = null } }, context) => {
    const coming = await context.db.call(
      'list_own_holds',
      { p_subscription_id: subscriptionId },
      holds,
    );
    return withResumeDays(context, 'get_own_pickup_facts', coming);
  }),

  handle(listHolds, async ({ params }, context) => {
    const coming = await context.db.call('list_holds', { p_subscription_id: params.id }, holds);
    return withResumeDays(context, 'get_pickup_facts', coming);
  }),

  ...handleChange(placeOwnHold, async ({ body }, context) =>
    placing(await asCustomer(context, body), body),
  ),

  ...handleChange(placeHold, async ({ params, body }, context) =>
    placing(await asOffice(context, params.id), body),
  ),

  ...handleChange(endOwnHold, async ({ params }, context) => {
    const own = await context.db.call('get_hold', { p_id: params.id }, hold);
    return ending(await asCustomer(context, own), params.id);
  }),

  ...handleChange(endHold, async ({ params }, context) => {
    const { subscriptionId } = await context.db.call('get_hold', { p_id: params.id }, hold);
    return ending(await asOffice(context, subscriptionId), params.id);
  }),
];
