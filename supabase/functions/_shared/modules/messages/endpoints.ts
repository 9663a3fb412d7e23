import { DONE, pageOf } from '../../contract/fields.ts';
import { getMailAllowance, setMailAllowance } from '../../contract/messages/allowance.ts';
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
        p_account_id: query.accountId,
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

  handle(getMailAllowance, (_, { db }) =>
    db.call('get_mail_allowance', {}, getMailAllowance.response),
  ),

  handle(setMailAllowance, async ({ body }, { system }) => {
    const args = { p_per_day: body.perDay ?? null, p_kept_for_sign_in: body.keptForSignIn };
    await system.call('set_mail_allowance', args, nothing);
    return DONE;
  }),
];
