import { z } from 'zod';
import type { AmountToPay } from '../../../contract/billing/pay-now.ts';
import { feeLines } from '../../../domain/bill.ts';
import { formatMoney, LARGEST_CHARGE, SMALLEST_CHARGE, totalOf } from '../../../domain/money.ts';
import { ApiError } from '../../../platform/api-error.ts';
import type { Context } from '../../../platform/context.ts';
import { upToDateBooks } from '../books/billing-run.ts';
import { booksToBill, type BooksToBill } from '../books/books.ts';
import { payUrlOf } from '../books/summary.ts';
import { attempt, endAttempt, lookUp } from './attempts.ts';
import { openPage } from './open-page.ts';

const linkedBooks = booksToBill.extend({ attempts: z.array(attempt) });

function readLink({ system }: Context, token: string): Promise<z.infer<typeof linkedBooks>> {
  return system.call('get_amount_to_pay', { p_token: token }, linkedBooks);
}

function amountToPay({ stripe }: Context, books: BooksToBill): AmountToPay {
  const { accountNumber, balanceCents, openInvoices, cardFee, awaitsHandOver } = books;
  const planCents = openInvoices
    .filter(({ byCard }) => !byCard)
    .reduce((sum, invoice) => sum + Math.min(invoice.planCents, invoice.openCents), 0);
  const feeCents = planCents > 0 ? totalOf(feeLines(planCents, cardFee)) : 0;
  const totalCents = Math.max(balanceCents, 0) + feeCents;
  const isChargeable = totalCents >= SMALLEST_CHARGE && totalCents <= LARGEST_CHARGE;
  const canPay = stripe !== null && isChargeable && !awaitsHandOver;
  return { accountNumber, balanceCents, feeCents, totalCents, canPay };
}

export async function readAmountToPay(context: Context, token: string): Promise<AmountToPay> {
  let books = await readLink(context, token);
  // Whoever has just paid is often back before Stripe's event arrives.
  const page = books.attempts.find(({ purpose, sessionId }) => purpose === 'pay-now' && sessionId);
  if (page) {
    await lookUp(context, page).catch(() => null);
    books = await readLink(context, token);
  }
  const amount = amountToPay(context, books);
  const isBeingCharged = books.attempts.some(({ purpose }) => purpose === 'automatic');
  return { ...amount, canPay: amount.canPay && !isBeingCharged };
}

interface Request {
  token: string;
  totalCents?: number;
  fromPortal?: boolean;
}

/** The page names no Stripe customer, so the holder of a link neither sees nor changes a card. */
export async function openPayNow(context: Context, request: Request): Promise<string> {
  const { siteUrl } = context.config;
  const { accountId, attempts } = await readLink(context, request.token);
  for (const open of attempts) await endAttempt(context, open);

  const books = await upToDateBooks(context, accountId);
  const amount = amountToPay(context, books);
  const { totalCents, feeCents, accountNumber } = amount;
  if (totalCents !== (request.totalCents ?? totalCents)) {
    const message = `The amount has changed to ${formatMoney(totalCents)}, so nothing was done.`;
    throw new ApiError(409, 'figures_changed', message, undefined, { amount });
  }
  if (!amount.canPay) {
    throw new ApiError(
      409,
      'nothing_to_pay',
      'There is nothing that can be paid by card just now.',
    );
  }

  const open = await context.system.call(
    'start_page',
    {
      p_account_id: accountId,
      p_revision: books.revision,
      p_purpose: 'pay-now',
      p_amount_cents: totalCents,
      p_fee_cents: feeCents,
      p_invoice_ids: books.openInvoices.map(({ id }) => id),
    },
    attempt,
  );
  const back = new URL(
    request.fromPortal
      ? `${siteUrl}/customer/billing?accountId=${accountId}`
      : payUrlOf(siteUrl, request.token),
  );
  const cancelUrl = back.href;
  back.searchParams.set('paid', '1');
  return openPage(context, open, {
    lines: [
      { description: `Balance of account ${accountNumber}`, amountCents: totalCents - feeCents },
      { description: 'Card processing fee', amountCents: feeCents },
    ].filter(({ amountCents }) => amountCents > 0),
    email: null,
    message: 'This is one payment. The card is not saved.',
    successUrl: back.href,
    cancelUrl,
  });
}
