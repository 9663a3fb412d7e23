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
    // Where no plan has a list price, the first takes it all.
    const priceCents = listedLeft === 0 ? left : share(left, item.priceCents, listedLeft);
    left -= priceCents;
    listedLeft -= item.priceCents;
    return { ...item, priceCents };
  });
  const isEnough = ({ priceCents }: AgreedItem, place: number): boolean =>
    priceCents >= LEAST_PRICE || (priceCents === 0 && plans[place]?.pickupsPerWeek === 0);
  return shared.every(isEnough)
    ? { value: shared }
    : { problem: `Leaves a plan at less than ${formatMoney(LEAST_PRICE)}` };
}
