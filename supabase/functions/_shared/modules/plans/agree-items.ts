import type { Plan } from '../../contract/plans/plans.ts';
import { formatMoney, priceInCents, share, type Cents } from '../../domain/money.ts';
import type { Reading } from '../../domain/reading.ts';

export type AgreedItem = { planId: string; priceCents: Cents };

const LEAST_PRICE: Cents = 100;

/** The plans at their list prices, or sharing one agreed price in proportion to those. */
export function agreeItems(plans: readonly Plan[], price?: string | null): Reading<AgreedItem[]> {
  const listed = plans.map((plan) => ({ planId: plan.id, priceCents: priceInCents(plan.price) }));
  if (!price) return { value: listed };

  let left = priceInCents(price);
  let listedLeft = listed.reduce((sum, item) => sum + item.priceCents, 0);
  const shared = listed.map((item) => {
    const priceCents = share(left, item.priceCents, listedLeft);
    left -= priceCents;
    listedLeft -= item.priceCents;
    return { ...item, priceCents };
  });
  return shared.every((item) => item.priceCents >= LEAST_PRICE)
    ? { value: shared }
    : { problem: `Leaves a plan at less than ${formatMoney(LEAST_PRICE)}` };
}
