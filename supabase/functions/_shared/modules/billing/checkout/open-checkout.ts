import type Stripe from 'stripe';
import { formatDays } from '../../../domain/bill.ts';
import { NOTICE_DAYS } from '../../../domain/deadlines.ts';
import { formatDate } from '../../../domain/format-date.ts';
import { addDays } from '../../../domain/island-date.ts';
import { formatMoney } from '../../../domain/money.ts';
import { chargingTime, type Quote } from '../../../domain/quote.ts';
import { CHECKOUT_PARAMS } from '../../../platform/stripe-checkout.ts';
import { toStripeTime } from '../../../platform/stripe.ts';
import { checkoutExpiry, hasOpenCheckout } from '../next-turn.ts';
import { settle } from '../settle.ts';
import { ensureProducts, monthlyPrice, oneTimePrice } from '../stripe/products.ts';
import type { Turn } from '../turn.ts';

const successUrl = ({ context }: Turn, sessionId: string): string =>
  `${context.config.siteUrl}/checkout/success?session_id=${sessionId}`;

/** Made only of what is stored, so that every attempt sends Stripe the same. */
function sessionParams(turn: Turn, quote: Quote): Stripe.Checkout.SessionCreateParams {
  const { account, context } = turn;
  const paidFor = formatDays({
    from: account.startDate,
    through: addDays(quote.nextChargeDate, -1),
  });
  const message =
    `Today you pay ${formatMoney(quote.dueTodayCents)} for ${paidFor}. From ` +
    `${formatDate(quote.nextChargeDate)} you pay ${formatMoney(quote.monthlyCents)} on the 1st of ` +
    `each month, until you give ${NOTICE_DAYS} days' notice.`;
  return {
    ...CHECKOUT_PARAMS,
    mode: 'subscription',
    // Never `customer`: whoever types an address would be shown its owner's saved card.
    customer_email: account.email ?? undefined,
    client_reference_id: account.id,
    metadata: { subscription_id: account.id },
    line_items: [...quote.todayLines.map(oneTimePrice), ...quote.monthlyLines.map(monthlyPrice)],
    subscription_data: {
      trial_end: toStripeTime(chargingTime(quote.nextChargeDate)),
      metadata: { subscription_id: account.id, monthly_cents: String(quote.monthlyCents) },
    },
    custom_text: { submit: { message } },
    expires_at: toStripeTime(checkoutExpiry(account)),
    success_url: successUrl(turn, '{CHECKOUT_SESSION_ID}'),
    cancel_url: `${context.config.siteUrl}/checkout/cancel`,
  };
}

/** Where the visitor goes next, or null if this signup's checkout has been closed. */
export async function openCheckout(turn: Turn): Promise<string | null> {
  const { account, stripe } = turn;
  const { sessions } = stripe.checkout;
  if (account.stripeSessionId) {
    const { id, status, url } = await sessions.retrieve(account.stripeSessionId);
    if (status === 'open') return url;
    await settle(turn);
    return status === 'complete' ? successUrl(turn, id) : null;
  }
  if (!account.quote || !hasOpenCheckout(account)) return null;

  await ensureProducts(stripe, account.items, { rename: true });
  const params = sessionParams(turn, account.quote);
  const session = await turn.once('checkout', params, (...call) => sessions.create(...call));
  await turn.write({ subscription: { stripeSessionId: session.id } });
  return session.url;
}
