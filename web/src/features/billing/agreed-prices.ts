import type { AgreedPlan } from '@contract/billing/billing.ts';
import { planPrices } from '@/lib/plan-prices.ts';
import { typedHundredths } from '@/lib/typed-fields.ts';

export function agreedPrices({
  priceCents,
  pickupsPerWeek,
  pickupPriceCents,
}: Omit<AgreedPlan, 'planId'>): string {
  const pickupPrice = pickupPriceCents === null ? null : typedHundredths(pickupPriceCents);
  return planPrices({ price: typedHundredths(priceCents), pickupsPerWeek, pickupPrice }).join('');
}
