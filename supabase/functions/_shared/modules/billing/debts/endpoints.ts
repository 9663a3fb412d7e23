import {
  getAging,
  getLadder,
  listChases,
  listOwnChases,
  recordPromise,
  setLadder,
  withdrawPromise,
} from '../../../contract/billing/debts.ts';
import { debtor, listOverdue, listPastGrace } from '../../../contract/billing/invoices.ts';
import { DONE, pageOf } from '../../../contract/fields.ts';
import { nothing } from '../../../platform/database.ts';
import { handle } from '../../../platform/http/handle.ts';
import { paged } from '../ledger/list-arguments.ts';

const debtorPage = pageOf(debtor);

export const debtEndpoints = [
  handle(listOverdue, ({ query }, { db }) =>
    db.call('list_debtors', { p_is_past_grace: false, ...paged(query) }, debtorPage),
  ),

  handle(listPastGrace, ({ query }, { db }) =>
    db.call('list_debtors', { p_is_past_grace: true, ...paged(query) }, debtorPage),
  ),

  handle(getAging, ({ query }, { db }) =>
    db.call('get_aging', { p_on: query.on, ...paged(query) }, getAging.response),
  ),

  handle(getLadder, (_, { db }) => db.call('get_ladder', {}, getLadder.response)),

  handle(setLadder, async ({ body }, { system }) => {
    const args = {
      p_is_on: body.isOn,
      p_reminder_days: body.reminderDays,
      p_warning_days: body.warningDays,
      p_notice_days: body.noticeDays,
      p_least_cents: body.leastCents,
    };
    await system.call('set_ladder', args, nothing);
    return body;
  }),

  handle(listChases, ({ query }, { db }) =>
    db.call(
      'list_chases',
      { p_account_id: query.accountId, p_subscription_id: query.subscriptionId },
      listChases.response,
    ),
  ),

  handle(listOwnChases, (_, { db }) => db.call('list_own_chases', {}, listOwnChases.response)),

  handle(recordPromise, async ({ params, body }, { system }) => {
    await system.call('set_promise', { p_account_id: params.id, p_date: body.date }, nothing);
    return DONE;
  }),

  handle(withdrawPromise, async ({ params }, { system }) => {
    await system.call('set_promise', { p_account_id: params.id, p_date: null }, nothing);
    return DONE;
  }),
];
