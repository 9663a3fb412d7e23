import Stripe from 'stripe';
import { onStripeCode } from '../../../../platform/stripe.ts';
import type { Outcome, Processor } from '../processor.ts';
import { cardOf, declined, INTENT_DETAILS, outcomeOfIntent } from './outcomes.ts';

type Charges = Pick<
  Processor,
  'readCard' | 'chooseCard' | 'prepareCharge' | 'confirmCharge' | 'lookUpCharge'
>;

export function stripeCharges({ customers, paymentIntents }: Stripe): Charges {
  const expand = INTENT_DETAILS;

  async function lookUpCharge(intentId: string): Promise<Outcome> {
    const intent = await paymentIntents.retrieve(intentId, { expand });
    if (intent.status !== 'requires_confirmation') return outcomeOfIntent(intent);
    // A confirmation of ours may still be on its way. Stripe lets only one of the two succeed.
    const cancelled = await paymentIntents
      .cancel(intentId)
      .catch(onStripeCode('payment_intent_unexpected_state'));
    return outcomeOfIntent(cancelled ?? (await paymentIntents.retrieve(intentId, { expand })));
  }

  return {
    lookUpCharge,

    async readCard(customerId) {
      const customer = await customers.retrieve(customerId, {
        expand: ['invoice_settings.default_payment_method'],
      });
      if (customer.deleted) return undefined;
      return cardOf(customer.invoice_settings.default_payment_method);
    },

    async chooseCard(customerId, cardId) {
      await customers.update(customerId, { invoice_settings: { default_payment_method: cardId } });
    },

    async prepareCharge({ attemptId, customerId, cardId, amountCents, description }) {
      const params: Stripe.PaymentIntentCreateParams = {
        amount: amountCents,
        currency: 'usd',
        customer: customerId,
        payment_method: cardId,
        allowed_payment_method_types: ['card'],
        description,
        metadata: { attempt_id: attemptId },
      };
      return (await paymentIntents.create(params, { idempotencyKey: `intent:${attemptId}` })).id;
    },

    async confirmCharge(intentId) {
      try {
        const options = { idempotencyKey: `confirm:${intentId}` };
        return outcomeOfIntent(
          await paymentIntents.confirm(intentId, { off_session: true, expand }, options),
        );
      } catch (error) {
        if (error instanceof Stripe.errors.StripeCardError) return declined(error);
        throw error;
      }
    },
  };
}
