import type { Signup } from '../../../contract/billing/checkout.ts';
import { id } from '../../../contract/fields.ts';
import { NOTICE_DAYS } from '../../../domain/deadlines.ts';
import type { Context, RequestContext } from '../../../platform/context.ts';
import { asJson } from '../../../platform/database.ts';
import { stripeUnavailable } from '../../../platform/stripe.ts';
import { takeTurn } from '../take-turn.ts';
import { takeAllowance, type Limit } from '../../../platform/limits/allowance.ts';
import { makeOffer, type Offer } from './offer.ts';
import { openCheckout } from './open-checkout.ts';

const CHECKOUTS: Limit = { name: 'checkout', times: 30, minutes: 60, refusal: 'Too many signups' };

function store({ system, stripe }: Context, signup: Signup, offer: Offer): Promise<string> {
  const { feeBasisPoints, feeFixedCents, lateFeeCents, quote, plans } = offer;
  const fields = {
    ...signup,
    plans: undefined,
    billingMethod: stripe ? 'card' : 'invoice',
    acceptedTerms: { feeBasisPoints, feeFixedCents, lateFeeCents, noticeDays: NOTICE_DAYS },
    quote,
  };
  return system.call('start_signup', { p_signup: asJson(fields), p_plans: plans }, id);
}

/** Gives the address to which the visitor is sent. */
export async function signUp(context: RequestContext, signup: Signup): Promise<string> {
  const offer = await makeOffer(context, signup);
  await takeAllowance(context, CHECKOUTS, context.clientAddress);
  if (!context.stripe) {
    await store(context, signup, offer);
    return `${context.config.siteUrl}/checkout/received`;
  }

  const checkOut = async (): Promise<string | null> =>
    takeTurn(context, await store(context, signup, offer), openCheckout);
  // The first try can find an identical signup whose checkout has closed without our knowing.
  const url = (await checkOut()) ?? (await checkOut());
  if (!url) throw stripeUnavailable();
  return url;
}
