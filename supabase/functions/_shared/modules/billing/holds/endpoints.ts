import { DONE } from '../../../contract/fields.ts';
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
import { customerSubscription } from '../../../contract/subscriptions/subscriptions.ts';
import type { DateRange } from '../../../domain/schedule/closure.ts';
import type { RequestContext } from '../../../platform/context.ts';
import { nothing } from '../../../platform/database.ts';
import { handle } from '../../../platform/http/handle.ts';
import { changeBilling } from '../change-billing.ts';

const found = customerSubscription.pick({ id: true });

// A hold can move money, so the caller's token finds the subscription and the secret key writes.
function place(context: RequestContext, id: string, { from, to }: DateRange): Promise<Hold> {
  return changeBilling(context, id, () =>
    context.system.call('place_hold', { p_subscription_id: id, p_from: from, p_to: to }, hold),
  );
}

async function end(context: RequestContext, id: string): Promise<typeof DONE> {
  const { subscriptionId } = await context.db.call('get_hold', { p_id: id }, hold);
  await changeBilling(context, subscriptionId, () =>
    context.system.call('end_hold', { p_id: id }, nothing),
  );
  return DONE;
}

export const holdEndpoints = [
  handle(listOwnHolds, ({ query: { subscriptionId = null } }, { db }) =>
    db.call('list_own_holds', { p_subscription_id: subscriptionId }, listOwnHolds.response),
  ),

  handle(placeOwnHold, async ({ body }, context) => {
    const own = await context.db.call('get_own_subscription', { p_id: body.subscriptionId }, found);
    return place(context, own.id, body);
  }),

  handle(endOwnHold, ({ params }, context) => end(context, params.id)),

  handle(listHolds, ({ params }, { db }) =>
    db.call('list_holds', { p_subscription_id: params.id }, listHolds.response),
  ),

  handle(placeHold, async ({ params, body }, context) => {
    const { id } = await context.db.call('get_subscription', { p_id: params.id }, found);
    return place(context, id, body);
  }),

  handle(endHold, ({ params }, context) => end(context, params.id)),
];
