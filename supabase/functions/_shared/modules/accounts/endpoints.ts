import {
  accountSummary,
  getAccount,
  getOwnAccount,
  listAccounts,
  listOwnAccounts,
  resumeCharges,
  updateAccount,
} from '../../contract/accounts/accounts.ts';
import { searchOffice } from '../../contract/accounts/search.ts';
import { pageOf } from '../../contract/fields.ts';
import { handle } from '../../platform/http/handle.ts';
import { handleChange, sql, upToDateBooks } from '../billing/index.ts';
import { presentAccount, readAccount, storedAccount } from './read-account.ts';

const accountPage = pageOf(accountSummary);

export const accountEndpoints = [
  handle(listAccounts, ({ query }, { db }) =>
    db.call(
      'list_accounts',
      { p_query: query.q, p_limit: query.limit, p_offset: query.offset },
      accountPage,
    ),
  ),

  handle(searchOffice, ({ query }, { db }) =>
    db.call('search_office', { p_query: query.q }, searchOffice.response),
  ),

  handle(getAccount, ({ params }, context) => readAccount(context, params.id)),

  handle(listOwnAccounts, (_, { db }) =>
    db.call('list_own_accounts', {}, listOwnAccounts.response),
  ),

  handle(getOwnAccount, async ({ query }, context) => {
    const args = { p_id: query.accountId, p_subscription_id: query.subscriptionId };
    return presentAccount(context, await context.db.call('get_own_account', args, storedAccount));
  }),

  ...handleChange(updateAccount, async ({ params, body: { version, ...changes } }, context) => ({
    books: await upToDateBooks(context, params.id),
    call: sql('update_account', { p_id: params.id, p_version: version, p_changes: changes }),
    explain: () => ({ notes: ['Invoices that are already issued stay as they are.'] }),
    answer: () => readAccount(context, params.id),
  })),

  ...handleChange(resumeCharges, async ({ params }, context) => ({
    books: await upToDateBooks(context, params.id),
    call: sql('resume_charges', { p_account_id: params.id }),
    explain: () => ({ notes: ['Charges to the card start again, also for what was disputed.'] }),
    answer: () => readAccount(context, params.id),
  })),
];
