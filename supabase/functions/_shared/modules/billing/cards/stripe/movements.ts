import type Stripe from 'stripe';
import { addDays, islandDate, islandInstant } from '../../../../domain/island-date.ts';
import { fromStripeTime, idOf, toStripeTime } from '../../../../platform/stripe.ts';
import type { Movement, Processor } from '../processor.ts';

type Source = Exclude<Stripe.BalanceTransaction['source'], string>;

function intentOf(source: Source): string | null {
  return (source && 'payment_intent' in source && idOf(source.payment_intent)) || null;
}

function kindOf(category: string, source: Source): Movement['kind'] {
  if (category === 'fee') return 'fee';
  if (source?.object === 'payout') return 'payout';
  return intentOf(source) ? 'payment' : 'other';
}

function movementOf(transaction: Stripe.BalanceTransaction): Movement {
  const { id, amount, fee, created, reporting_category: category } = transaction;
  const source = typeof transaction.source === 'string' ? null : transaction.source;
  const kind = kindOf(category, source);
  const leaves = source?.object === 'payout' && category === 'payout';
  return {
    id,
    kind,
    date: islandDate(fromStripeTime(created)),
    amountCents: kind === 'fee' ? 0 : amount,
    feeCents: kind === 'fee' ? fee - amount : fee,
    sourceId: source?.id ?? null,
    intentId: intentOf(source),
    // Stripe writes a day as its midnight in UTC.
    arrivesOn: leaves ? fromStripeTime(source.arrival_date).toISOString().slice(0, 10) : null,
  };
}

export function stripeMovements(stripe: Stripe): Pick<Processor, 'listMovements'> {
  return {
    async listMovements(scope, afterId) {
      const params: Stripe.BalanceTransactionListParams = {
        limit: 100,
        starting_after: afterId ?? undefined,
        expand: ['data.source'],
      };
      if ('payoutId' in scope) {
        const { reconciliation_status: status } = await stripe.payouts.retrieve(scope.payoutId);
        if (status === 'in_progress') return null;
        // Stripe cannot tell what a payout made by hand carried.
        if (status !== 'completed') return { movements: [], nextId: null };
        params.payout = scope.payoutId;
      } else {
        params.created = {
          gte: toStripeTime(islandInstant(scope.from)),
          lt: toStripeTime(islandInstant(addDays(scope.through, 1))),
        };
      }
      const { data, has_more: hasMore } = await stripe.balanceTransactions.list(params);
      return { movements: data.map(movementOf), nextId: (hasMore && data.at(-1)?.id) || null };
    },
  };
}
