import {
  addOwnCalendar,
  listOwnCalendars,
  listOwnCheckouts,
  previewOwnCalendar,
  readOwnCalendar,
  removeOwnCalendar,
  skipOwnCheckout,
} from '../../contract/calendars/own-calendars.ts';
import type { Cents } from '../../domain/money.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { RequestContext } from '../../platform/context.ts';
import { handle } from '../../platform/http/handle.ts';
import { add, preview } from './adding.ts';
import { readNow, remove, skip } from './changing.ts';
import { checkoutFacts, comingCheckouts, type CheckoutFacts } from './facts.ts';

/** Refuses a site contact, since checkouts have prices. */
const factsOf = (
  { db }: RequestContext,
  which: { subscriptionId?: string | null },
): Promise<CheckoutFacts> =>
  db.call('get_own_checkout_facts', { p_subscription_id: which.subscriptionId }, checkoutFacts);

function priceIn({ priceCents }: CheckoutFacts): Cents {
  if (priceCents !== null) return priceCents;
  throw new ApiError(
    409,
    'no_price',
    'Please call us to agree a price for these pickups. We will add the calendar for you.',
  );
}

export const customerEndpoints = [
  handle(listOwnCalendars, (_, { db }) =>
    db.call('list_own_calendars', {}, listOwnCalendars.response),
  ),

  handle(previewOwnCalendar, async ({ body }, context) => {
    const known = await factsOf(context, body);
    return preview(context, known, { ...body, priceCents: priceIn(known) });
  }),

  handle(addOwnCalendar, async ({ body }, context) => {
    const known = await factsOf(context, body);
    return add(context, known, { ...body, priceCents: priceIn(known) });
  }),

  handle(readOwnCalendar, ({ params, body }, context) =>
    readNow(context, params.id, body.isReallyEmpty),
  ),

  handle(removeOwnCalendar, ({ params }, context) => remove(context, params.id)),

  handle(listOwnCheckouts, async ({ query }, context) =>
    comingCheckouts(await factsOf(context, query)),
  ),

  handle(skipOwnCheckout, async ({ body }, context) =>
    skip(context, await factsOf(context, body), body),
  ),
];
