import { pageOf } from '../../contract/fields.ts';
import { historyEntry, listHistory } from '../../contract/history/history.ts';
import { handle } from '../../platform/http/handle.ts';

const historyPage = pageOf(historyEntry);

export const historyEndpoints = [
  handle(listHistory, ({ query }, { db }) =>
    db.call(
      'list_history',
      {
        p_subscription_id: query.subscriptionId,
        p_subject: query.subject,
        p_limit: query.limit,
        p_offset: query.offset,
      },
      historyPage,
    ),
  ),
];
