import { DONE, pageOf } from '../../contract/fields.ts';
import { listMail, loggedMail, retryMail } from '../../contract/messages/mail-log.ts';
import { nothing } from '../../platform/database.ts';
import { handle } from '../../platform/http/handle.ts';

const mailPage = pageOf(loggedMail);

export const mailEndpoints = [
  handle(listMail, ({ query }, { db }) =>
    db.call(
      'list_mail',
      {
        p_subscription_id: query.subscriptionId,
        p_status: query.status,
        p_limit: query.limit,
        p_offset: query.offset,
      },
      mailPage,
    ),
  ),

  handle(retryMail, async ({ params }, { system }) => {
    await system.call('retry_mail', { p_id: params.id }, nothing);
    return DONE;
  }),
];
