import { z } from 'zod';
import { entry } from '../../../contract/billing/entries.ts';
import {
  recordAccountPayment,
  recordPayment,
  refundPayment,
  removePayment,
  reversePayment,
  type paymentForm,
} from '../../../contract/billing/payments.ts';
import { DONE, isoDate } from '../../../contract/fields.ts';
import { formatDate } from '../../../domain/format-date.ts';
import { daysBetween, islandDate } from '../../../domain/island-date.ts';
import { formatMoney } from '../../../domain/money.ts';
import type { Context } from '../../../platform/context.ts';
import { booksOf, upToDateBooks } from '../books/billing-run.ts';
import type { BooksToBill } from '../books/books.ts';
import { handleChange, sql, type Change } from '../books/handle-change.ts';
import { readReversals, sendRefunds } from '../cards/refunds.ts';
import { readInvoice } from './read-invoice.ts';

type Form = z.output<typeof paymentForm>;

// Longer than a check takes to arrive and be entered.
const USUAL_DELAY_DAYS = 45;

async function questionsOn({ system }: Context, books: BooksToBill, form: Form): Promise<string[]> {
  const { amountCents, receivedOn, reference = null, isAnotherCheck } = form;
  const args = {
    p_account_id: books.accountId,
    p_amount_cents: amountCents,
    p_reference: reference,
  };
  const like = isAnotherCheck ? [] : await system.call('list_like_payments', args, z.array(entry));
  const questions = like.map(
    (other) =>
      `${other.description} for ${formatMoney(-other.amountCents)} is already recorded, as ` +
      `received on ${formatDate(other.receivedOn ?? other.date)}. Is this another payment?`,
  );
  const days = receivedOn ? daysBetween(receivedOn, islandDate(books.now)) : 0;
  if (receivedOn && days > USUAL_DELAY_DAYS) {
    questions.push(`${formatDate(receivedOn)} is ${days} days ago. Was it received then?`);
  }
  return questions;
}

async function notesOn({ system }: Context, after: BooksToBill, form: Form): Promise<string[]> {
  const { receivedOn } = form;
  const openOn = receivedOn && (await system.call('get_first_open_day', {}, isoDate.nullable()));
  const notes = [];
  if (receivedOn && openOn && receivedOn < openOn) {
    notes.push(
      `${formatDate(receivedOn, 'month')} is closed, so it is booked on ${formatDate(openOn)}. ` +
        'Lateness still goes by the day it was received.',
    );
  }
  if (after.balanceCents < 0) {
    notes.push(`${formatMoney(-after.balanceCents)} stays on account, and pays the next invoices.`);
  }
  return notes;
}

function recording(
  context: Context,
  books: BooksToBill,
  form: Form,
  target: { p_invoice_ids?: string[]; p_only_invoice_id?: string },
): Omit<Change<never>, 'answer'> {
  return {
    books,
    call: sql('record_payment', {
      p_account_id: books.accountId,
      p_amount_cents: form.amountCents,
      p_method: form.method,
      p_received_on: form.receivedOn,
      p_reference: form.reference,
      p_once_key: form.onceKey,
      p_is_another_check: form.isAnotherCheck,
      ...target,
    }),
    explain: async ({ after }) => ({
      notes: await notesOn(context, after, form),
      questions: await questionsOn(context, books, form),
    }),
  };
}

export const paymentEndpoints = [
  ...handleChange(recordAccountPayment, async ({ params, body }, context) => {
    const books = await upToDateBooks(context, params.id);
    return {
      ...recording(context, books, body, { p_invoice_ids: body.invoiceIds }),
      answer(result) {
        const { id, accountId, amountCents, openCents, date, receivedOn, reference } =
          entry.parse(result);
        const amounts = { amountCents: -amountCents, onAccountCents: Math.abs(openCents) };
        return {
          id,
          accountId,
          ...amounts,
          method: body.method,
          receivedOn: receivedOn ?? date,
          reference,
        };
      },
    };
  }),

  ...handleChange(recordPayment, async ({ params, body }, context) => {
    const books = await booksOf(context, 'invoice', params.id);
    return {
      ...recording(context, books, body, { p_only_invoice_id: params.id }),
      answer: () => readInvoice(context, params.id),
    };
  }),

  ...handleChange(reversePayment, async ({ params, body }, context) => ({
    books: await booksOf(context, 'payment', params.id),
    call: sql('reverse_payment', { p_id: params.id, p_reason: body.reason }),
    answer: (reversal) => entry.parse(reversal),
  })),

  ...handleChange(removePayment, async ({ params }, context) => ({
    books: await booksOf(context, 'payment', params.id),
    call: sql('reverse_payment', { p_id: params.id, p_reason: 'slip' }),
    answer: () => DONE,
  })),

  ...handleChange(refundPayment, async ({ params, body }, context) => {
    const books = await booksOf(context, 'payment', params.id);
    const args = { p_payment_id: params.id };
    const intentId = await context.system.call('find_intent_id', args, z.string().nullable());
    const amount = formatMoney(body.amountCents);
    return {
      books,
      call: sql('refund_payment', {
        p_id: params.id,
        p_amount_cents: body.amountCents,
        p_once_key: body.onceKey,
      }),
      explain({ before, after }) {
        const credited = body.amountCents - (after.balanceCents - before.balanceCents);
        return {
          notes: [
            intentId ? `${amount} goes back to the card.` : `You pay ${amount} back by hand.`,
            ...(credited > 0
              ? [`${formatMoney(credited)} is credited, so that it is not owed again.`]
              : []),
          ],
        };
      },
      // Someone may have refunded it in Stripe's dashboard a moment ago.
      async prepare() {
        if (intentId) await readReversals(context, { intentId });
      },
      async answer() {
        await sendRefunds(context, books.accountId);
        return DONE;
      },
    };
  }),
];
