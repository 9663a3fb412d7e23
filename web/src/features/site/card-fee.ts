import type { Site } from '@contract/site/site.ts';
import { formatFee } from '@domain/money.ts';

/** "5% + $0.30", or nothing when there is no fee or no cards are taken. */
export function cardFeeOf(site: Site | undefined): string {
  if (!site?.takesCards) return '';
  return formatFee({ basisPoints: site.feeBasisPoints, fixedCents: site.feeFixedCents });
}
