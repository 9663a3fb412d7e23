import {
  addToDeposit,
  confirmCash,
  deposit,
  depositSummary,
  dismissCash,
  findPayers,
  getDeposit,
  listDeposits,
  listHeldCash,
  startDeposit,
  updateDeposit,
  type Deposit,
} from '../../../contract/billing/deposits.ts';
import { DONE, pageOf } from '../../../contract/fields.ts';
import type { RequestContext } from '../../../platform/context.ts';
import { nothing } from '../../../platform/database.ts';
import { handle } from '../../../platform/http/handle.ts';
import { booksOf, upToDateBooks } from '../books/billing-run.ts';
import { handleChange, sql } from '../books/handle-change.ts';

const depositPage = pageOf(depositSummary);

function readDeposit({ db }: RequestContext, id: string): Promise<Deposit> {
  return db.call('get_deposit', { p_id: id }, deposit);
}

export const depositEndpoints = [
  handle(listDeposits, ({ query }, { db }) =>
    db.call('list_deposits', { p_limit: query.limit, p_offset: query.offset }, depositPage),
  ),

  handle(getDeposit, ({ params }, context) => readDeposit(context, params.id)),

  handle(startDeposit, async ({ body }, context) => {
    const p_id = body.onceKey ?? crypto.randomUUID();
    const args = { p_id, p_received_on: body.receivedOn, p_slip_cents: body.slipCents };
    await context.system.call('start_deposit', args, nothing);
    return readDeposit(context, p_id);
  }),

  handle(updateDeposit, async ({ params, body }, context) => {
    await context.system.call('update_deposit', { p_id: params.id, p_changes: body }, nothing);
    return readDeposit(context, params.id);
  }),

  ...handleChange(addToDeposit, async ({ params, body }, context) => ({
    books: await upToDateBooks(context, body.accountId),
    call: sql('add_to_deposit', {
      p_deposit_id: params.id,
      p_account_id: body.accountId,
      p_amount_cents: body.amountCents,
      p_method: body.method,
      p_reference: body.reference,
      p_once_key: body.onceKey,
      p_is_another_check: body.isAnotherCheck,
      p_invoice_ids: body.invoiceIds,
    }),
    answer: () => readDeposit(context, params.id),
  })),

  handle(findPayers, ({ query }, { db }) =>
    db.call('find_payers', { p_query: query.q }, findPayers.response),
  ),

  handle(listHeldCash, (_, { db }) => db.call('list_held_cash', {}, listHeldCash.response)),

  ...handleChange(confirmCash, async ({ params, body }, context) => ({
    books: await booksOf(context, 'cash', params.id),
    call: sql('confirm_cash', {
      p_id: params.id,
      p_amount_cents: body.amountCents,
      p_deposit_id: body.depositId,
    }),
    answer: () => DONE,
  })),

  handle(dismissCash, async ({ params }, { system }) => {
    await system.call('dismiss_cash', { p_id: params.id }, nothing);
    return DONE;
  }),
];
