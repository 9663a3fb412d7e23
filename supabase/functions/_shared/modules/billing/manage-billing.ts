import type Stripe from 'stripe';
import { nextOpenFirst } from '../../domain/billing/terms.ts';
import { formatDate } from '../../domain/format-date.ts';
import { formatFee } from '../../domain/money.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Context } from '../../platform/context.ts';
import { CHECKOUT_PARAMS } from '../../platform/stripe-checkout.ts';
import { stripeUnavailable } from '../../platform/stripe.ts';
import type { Account } from './account.ts';
import { settle } from './settle.ts';
import { requireService } from './summary.ts';
import { takeTurn } from './take-turn.ts';
import type { Turn } from './turn.ts';

const portalUrl = ({ config }: Context, { id }: Account): string =>
  `${config.siteUrl}/customer/dashboard?subscriptionId=${id}`;

async function stripePortal({ stripe, context, account }: Turn, customer: string): Promise<string> {
  const session = await stripe.billingPortal.sessions.create({
    customer,
    configuration: context.config.stripe?.portalConfiguration,
    return_url: portalUrl(context, account),
  });
  return session.url;
}

function cardSessionParams({ context, account }: Turn): Stripe.Checkout.SessionCreateParams {
  const fee = formatFee(account.cardFee);
  const message =
    `Nothing is charged today. From ${formatDate(nextOpenFirst(account))}, this card is charged on ` +
    `the 1st of each month${fee && `, with a processing fee of ${fee}`}, until you give notice.`;
  return {
    ...CHECKOUT_PARAMS,
    mode: 'setup',
    currency: 'usd',
    ...(account.card && account.stripeCustomerId
      ? { customer: account.stripeCustomerId }
      : { customer_creation: 'always', customer_email: account.email ?? undefined }),
    client_reference_id: account.id,
    metadata: { subscription_id: account.id },
    custom_text: { submit: { message } },
    success_url: `${portalUrl(context, account)}&card=saved`,
    cancel_url: portalUrl(context, account),
  };
}

async function cardPage(turn: Turn): Promise<string | null> {
  const { sessions } = turn.stripe.checkout;
  const { cardSessionId } = turn.account;
  if (cardSessionId) return (await sessions.retrieve(cardSessionId)).url;
  const session = await turn.once('card', cardSessionParams(turn), (...call) =>
    sessions.create(...call),
  );
  await turn.write({ cardSessionId: session.id });
  return session.url;
}

/** Where "Manage Billing" leads. */
export function manageBilling(context: Context, subscriptionId: string): Promise<string> {
  if (!context.stripe) {
    throw new ApiError(409, 'no_cards', 'We bill by invoice, so there is no card to manage.');
  }
  return takeTurn(context, subscriptionId, async (turn) => {
    await settle(turn);
    const { account } = turn;
    if (account.billingMethod === 'card' && account.stripeCustomerId) {
      return stripePortal(turn, account.stripeCustomerId);
    }
    requireService(account);
    const url = await cardPage(turn);
    if (!url) throw stripeUnavailable();
    return url;
  });
}
