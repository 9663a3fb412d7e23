import type { Plan } from '@contract/plans/plans.ts';
import { formatMoney, priceInCents } from '@domain/money.ts';

type Prices = Pick<Plan, 'price' | 'pickupsPerWeek' | 'pickupPrice'>;

const dollars = (price: string): string => formatMoney(priceInCents(price));

/** A plan's leading figure and what follows it: "$45.00" and "/month". */
export function planPrices({ price, pickupsPerWeek, pickupPrice }: Prices): [string, string] {
  if (pickupsPerWeek) return [dollars(price), '/month'];
  if (pickupPrice && !Number(price)) return [dollars(pickupPrice), '/pickup'];
  return [dollars(price), `/month + ${pickupPrice ? `${dollars(pickupPrice)}/pickup` : 'pickups'}`];
}
