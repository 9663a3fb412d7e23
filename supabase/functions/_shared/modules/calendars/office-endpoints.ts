import {
  addCalendar,
  listCalendars,
  listCheckouts,
  previewCalendar,
  readCalendar,
  removeCalendar,
  rentalCalendar,
  setCalendarPrice,
  skipCheckout,
} from '../../contract/calendars/calendars.ts';
import type { Cents } from '../../domain/money.ts';
import { fieldError } from '../../platform/api-error.ts';
import type { RequestContext } from '../../platform/context.ts';
import { handle } from '../../platform/http/handle.ts';
import { requirePrices } from '../plans/index.ts';
import { add, preview } from './adding.ts';
import { readNow, remove, requireCalendar, skip } from './changing.ts';
import { checkoutFacts, comingCheckouts, type CheckoutFacts } from './facts.ts';

const factsOf = ({ db }: RequestContext, id: string): Promise<CheckoutFacts> =>
  db.call('get_checkout_facts', { p_subscription_id: id }, checkoutFacts);

async function priceOf(
  { db }: RequestContext,
  known: CheckoutFacts,
  given: { priceCents?: Cents },
): Promise<Cents> {
  const cents = given.priceCents ?? known.priceCents;
  if (cents === null)
    throw fieldError(
      'priceCents',
      'Settings has no price for a checkout pickup, so an admin must name one.',
    );
  if (cents !== known.priceCents) await requirePrices(db);
  return cents;
}

export const officeEndpoints = [
  handle(listCalendars, ({ params }, { db }) =>
    db.call('list_calendars', { p_subscription_id: params.id }, listCalendars.response),
  ),

  handle(previewCalendar, async ({ params, body }, context) => {
    const known = await factsOf(context, params.id);
    return preview(context, known, { ...body, priceCents: await priceOf(context, known, body) });
  }),

  handle(addCalendar, async ({ params, body }, context) => {
    const known = await factsOf(context, params.id);
    return add(context, known, { ...body, priceCents: await priceOf(context, known, body) });
  }),

  handle(setCalendarPrice, async ({ params, body }, context) => {
    await requireCalendar(context, params.id);
    const args = { p_id: params.id, p_price_cents: body.priceCents };
    return context.system.call('set_calendar_price', args, rentalCalendar);
  }),

  handle(readCalendar, ({ params, body }, context) =>
    readNow(context, params.id, body.isReallyEmpty),
  ),

  handle(removeCalendar, ({ params }, context) => remove(context, params.id)),

  handle(listCheckouts, async ({ params }, context) =>
    comingCheckouts(await factsOf(context, params.id)),
  ),

  handle(skipCheckout, async ({ params, body }, context) =>
    skip(context, await factsOf(context, params.id), body),
  ),
];
