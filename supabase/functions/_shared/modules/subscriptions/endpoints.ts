import { pageOf } from '../../contract/fields.ts';
import {
  getOwnSubscription,
  getSubscription,
  listOwnSubscriptions,
  listSubscriptions,
  subscription,
} from '../../contract/subscriptions/subscriptions.ts';
import { handle } from '../../platform/http/handle.ts';

const subscriptionPage = pageOf(subscription);

export const subscriptionEndpoints = [
  handle(listSubscriptions, ({ query }, { db }) =>
    db.call(
      'list_subscriptions',
      {
        p_query: query.q,
        p_status: query.status === 'all' ? null : query.status,
        p_limit: query.limit,
        p_offset: query.offset,
      },
      subscriptionPage,
    ),
  ),

  handle(getSubscription, ({ params }, { db }) =>
    db.call('get_subscription', { p_id: params.id }, subscription),
  ),

  handle(getOwnSubscription, ({ query }, { db }) =>
    db.call('get_own_subscription', { p_id: query.subscriptionId }, getOwnSubscription.response),
  ),

  handle(listOwnSubscriptions, (_, { db }) =>
    db.call('list_own_subscriptions', {}, listOwnSubscriptions.response),
  ),
];
