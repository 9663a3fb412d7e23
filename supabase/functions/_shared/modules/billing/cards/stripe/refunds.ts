import Stripe from 'stripe';
import { id } from '../../../../contract/fields.ts';
import { idOf, isMissingAtStripe, readAll, toStripeTime } from '../../../../platform/stripe.ts';
import type { Dispute, Processor, Refund, Scope } from '../processor.ts';

type Refunds = Pick<Processor, 'refund' | 'listRefunds' | 'listDisputes'>;

function filter(scope: Scope): Stripe.RefundListParams & Stripe.DisputeListParams {
  return 'since' in scope
    ? { created: { gte: toStripeTime(scope.since) }, limit: 100 }
    : { payment_intent: scope.intentId, limit: 100 };
}

function refundOf(refund: Stripe.Refund): Refund {
  return {
    id: refund.id,
    intentId: idOf(refund.payment_intent) ?? '',
    amountCents: refund.amount,
    hasFailed: refund.status === 'failed' || refund.status === 'canceled',
    entryId: id.safeParse(refund.metadata?.entry_id).data ?? null,
  };
}

function disputeOf(dispute: Stripe.Dispute): Dispute {
  return {
    id: dispute.id,
    intentId: idOf(dispute.payment_intent) ?? '',
    isInquiry: dispute.status.startsWith('warning_'),
    movements: dispute.balance_transactions
      .toSorted((a, b) => a.created - b.created || a.amount - b.amount)
      .map((movement) => ({ id: movement.id, amountCents: movement.amount })),
  };
}

export function stripeRefunds({ refunds, disputes }: Stripe): Refunds {
  return {
    async refund({ entryId, intentId, amountCents }) {
      const params = {
        payment_intent: intentId,
        amount: amountCents,
        metadata: { entry_id: entryId },
      };
      try {
        return refundOf(await refunds.create(params, { idempotencyKey: `refund:${entryId}` }));
      } catch (error) {
        const isRefusal = error instanceof Stripe.errors.StripeInvalidRequestError;
        if (!isRefusal || isMissingAtStripe(error)) throw error;
        return { id: entryId, intentId, amountCents, hasFailed: true, entryId };
      }
    },

    listRefunds: async (scope) =>
      (await readAll(refunds.list(filter(scope)))).map(refundOf).toReversed(),

    listDisputes: async (scope) =>
      (await readAll(disputes.list(filter(scope)))).map(disputeOf).toReversed(),
  };
}
