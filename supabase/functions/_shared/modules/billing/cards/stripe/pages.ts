import Stripe from 'stripe';
import { totalOf } from '../../../../domain/money.ts';
import { CHECKOUT_PARAMS } from '../../../../platform/stripe-checkout.ts';
import { toStripeTime } from '../../../../platform/stripe.ts';
import type { Outcome, Page, Processor } from '../processor.ts';
import { outcomeOfSession, SESSION_DETAILS } from './outcomes.ts';

type Pages = Pick<Processor, 'openPage' | 'lookUpPage' | 'closePage' | 'portalUrl'>;
type Params = Stripe.Checkout.SessionCreateParams;

function payer({ customerId, email, savesCard }: Page): Params {
  if (customerId) return { customer: customerId };
  return {
    customer_email: email ?? undefined,
    customer_creation: savesCard ? 'always' : 'if_required',
  };
}

function purchase({ attemptId, reference, lines, savesCard }: Page): Params {
  if (totalOf(lines) === 0) return { mode: 'setup', currency: 'usd' };
  return {
    mode: 'payment',
    line_items: lines.map(({ description, amountCents }) => ({
      quantity: 1,
      price_data: {
        currency: 'usd',
        unit_amount: amountCents,
        product_data: { name: description },
      },
    })),
    payment_intent_data: {
      metadata: { attempt_id: attemptId, reference },
      setup_future_usage: savesCard ? 'off_session' : undefined,
    },
  };
}

export function stripePages(stripe: Stripe, portalConfiguration: string | undefined): Pages {
  const { sessions } = stripe.checkout;

  const lookUpPage = async (sessionId: string): Promise<Outcome> =>
    outcomeOfSession(await sessions.retrieve(sessionId, { expand: SESSION_DETAILS }));

  return {
    lookUpPage,

    async openPage(page) {
      const params: Params = {
        ...CHECKOUT_PARAMS,
        ...payer(page),
        ...purchase(page),
        client_reference_id: page.reference,
        metadata: { attempt_id: page.attemptId },
        custom_text: { submit: { message: page.message } },
        expires_at: toStripeTime(page.expiresAt),
        success_url: page.successUrl,
        cancel_url: page.cancelUrl,
      };
      const { id, url } = await sessions.create(params, {
        idempotencyKey: `page:${page.attemptId}`,
      });
      if (!url) throw new Error('Stripe gave a checkout with no address.');
      return { sessionId: id, url };
    },

    async closePage(sessionId) {
      try {
        await sessions.expire(sessionId);
        return { state: 'closed' };
      } catch (error) {
        // Stripe expires only an open session.
        if (!(error instanceof Stripe.errors.StripeInvalidRequestError)) throw error;
        return lookUpPage(sessionId);
      }
    },

    async portalUrl(customer, returnUrl) {
      const params = { customer, configuration: portalConfiguration, return_url: returnUrl };
      return (await stripe.billingPortal.sessions.create(params)).url;
    },
  };
}
