import { id, pageOf } from '../../contract/fields.ts';
import {
  getSubscriptionTable,
  listTableIds,
  MOST_SELECTED,
  subscriptionTable,
} from '../../contract/subscriptions/table.ts';
import { asJson } from '../../platform/database.ts';
import { handle } from '../../platform/http/handle.ts';

const idPage = pageOf(id);

export const tableEndpoints = [
  handle(getSubscriptionTable, ({ query: { limit = 50, offset, ...filter } }, { db }) =>
    db.call(
      'get_subscription_table',
      { p_filter: asJson(filter), p_limit: limit, p_offset: offset },
      subscriptionTable,
    ),
  ),

  handle(listTableIds, ({ query }, { db }) =>
    db.call(
      'get_subscription_table',
      { p_filter: asJson(query), p_limit: MOST_SELECTED, p_ids_only: true },
      idPage,
    ),
  ),
];
