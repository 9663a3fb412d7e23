import {
  endHold,
  endOwnHold,
  hold,
  listHolds,
  listOwnHolds,
  placeHold,
  placeOwnHold,
  type Hold,
} from '../../../contract/billing/holds.ts';
import { DONE } from '../../../contract/fields.ts';
import { isFree } from '../../../domain/billing/next-bill.ts';
import { earliest } from '../../../domain/billing/terms.ts';
import { formatDate } from '../../../domain/format-date.ts';
import { eachDay, firstOfMonth, lastOfMonth } from '../../../domain/island-date.ts';
import type { DateRange } from '../../../domain/schedule/closure.ts';
import { handle } from '../../../platform/http/handle.ts';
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

export const holdEndpoints = [
  handle(listOwnHolds, ({ query: { subscriptionId = null } }, { db }) =>
    db.call('list_own_holds', { p_subscription_id: subscriptionId }, listOwnHolds.response),
  ),

  handle(listHolds, ({ params }, { db }) =>
    db.call('list_holds', { p_subscription_id: params.id }, listHolds.response),
  ),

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
