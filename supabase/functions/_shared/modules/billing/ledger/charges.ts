import {
  addCharge,
  charge,
  deductCredit,
  invoiceCharges,
  settleCharge,
  waiveCharge,
} from '../../../contract/billing/charges.ts';
import { chargeExtraBags } from '../../../contract/billing/extra-bags.ts';
import { invoiceJobCharges } from '../../../contract/billing/one-off-jobs.ts';
import { DONE } from '../../../contract/fields.ts';
import { carryCharges } from '../../../domain/billing/carry.ts';
import { asCharge } from '../../../domain/billing/outlook.ts';
import { nextStatementDate } from '../../../domain/billing/statement.ts';
import { NO_SUBSCRIPTION } from '../../../domain/billing/terms.ts';
import { islandDate } from '../../../domain/island-date.ts';
import { formatMoney, SMALLEST_CHARGE, totalOf } from '../../../domain/money.ts';
import { ApiError } from '../../../platform/api-error.ts';
import { asJson } from '../../../platform/database.ts';
import { requireAlso } from '../../../platform/require-also.ts';
import { booksOf, upToDateBooks } from '../books/billing-run.ts';
import type { BooksToBill } from '../books/books.ts';
import { handleChange, sql, type Change } from '../books/handle-change.ts';

const NO_STATEMENT =
  'No statement is coming as things stand, so it waits on the dashboard until you invoice or settle it.';

const PAYING_OUT = 'Paying this out is a refund, which your role cannot make. Ask an admin.';

function invoicing(books: BooksToBill, subscriptionId: string): Change<typeof DONE> {
  const own = books.waitingCharges.filter((each) => each.subscriptionId === subscriptionId);
  const [draft] = carryCharges([], own);
  if (!draft || totalOf(draft.lines) < SMALLEST_CHARGE) {
    const message = 'The waiting charges, less any credit, come to under 50 cents.';
    throw new ApiError(409, 'nothing_to_invoice', message);
  }
  return {
    books,
    call: sql('invoice_charges', {
      p_account_id: books.accountId,
      p_revision: books.revision,
      p_draft: asJson(draft),
    }),
    explain: () => ({ billedNow: asCharge(books, islandDate(books.now), [draft]) }),
    answer: () => DONE,
  };
}

export const chargeEndpoints = [
  ...handleChange(addCharge, async ({ params, body }, context) => ({
    books: await booksOf(context, 'subscription', params.id),
    call: sql('add_charge', {
      p_subscription_id: params.id,
      p_amount_cents: body.amountCents,
      p_description: body.description,
      p_once_key: body.onceKey,
    }),
    explain: ({ after }) => ({ notes: nextStatementDate(after) ? [] : [NO_STATEMENT] }),
    answer: (added) => charge.parse(added),
  })),

  ...handleChange(chargeExtraBags, async ({ params, body }, context) => ({
    books: await booksOf(context, 'subscription', params.id),
    call: sql('charge_extra_bags', { p_subscription_id: params.id, p_date: body.date }),
    explain: ({ after }) => ({ notes: nextStatementDate(after) ? [] : [NO_STATEMENT] }),
    answer: () => DONE,
  })),

  ...handleChange(waiveCharge, async ({ params }, context) => ({
    books: await booksOf(context, 'charge', params.id),
    call: sql('waive_charge', { p_id: params.id }),
    answer: (waived) => charge.parse(waived),
  })),

  ...handleChange(deductCredit, async ({ params }, context) => ({
    books: await booksOf(context, 'charge', params.id),
    call: sql('deduct_credit', { p_id: params.id }),
    answer: (deducted) => charge.parse(deducted),
  })),

  ...handleChange(settleCharge, async ({ params, body }, context) => {
    const books = await booksOf(context, 'charge', params.id);
    const cents = books.waitingCharges.find(({ id }) => id === params.id)?.waitingCents ?? 0;
    if (cents < 0) await requireAlso(context.db, 'refunds', PAYING_OUT);
    const how = cents > 0 ? 'received' : 'paid out';
    return {
      books,
      call: sql('settle_charge', { p_id: params.id, p_method: body?.method }),
      explain: () => ({ notes: [`${formatMoney(Math.abs(cents))} is recorded as ${how} today.`] }),
      answer: (settled) => charge.parse(settled),
    };
  }),

  ...handleChange(invoiceCharges, async ({ params }, context) =>
    invoicing(await booksOf(context, 'subscription', params.id), params.id),
  ),

  ...handleChange(invoiceJobCharges, async ({ params }, context) =>
    invoicing(await upToDateBooks(context, params.id), NO_SUBSCRIPTION),
  ),
];
