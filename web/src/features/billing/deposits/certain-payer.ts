import type { Payer } from '@contract/billing/deposits.ts';

/** The one account that can be meant. Between several, money is never placed by a guess. */
export function certainPayer(matches: Payer[]): Payer | undefined {
  const exact = matches.filter(({ isExact }) => isExact);
  const candidates = exact.length > 0 ? exact : matches;
  return candidates.length === 1 ? candidates[0] : undefined;
}
