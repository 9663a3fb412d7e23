import type { Cents } from '../../domain/money.ts';
import type { Database } from '../../platform/database.ts';
import { accept } from '../../platform/accept.ts';
import { requireAlso } from '../../platform/require-also.ts';
import { agreeItems } from './agree-items.ts';
import { readCatalogue } from './catalogue.ts';

export function requirePrices(db: Database): Promise<void> {
  return requireAlso(
    db,
    'prices',
    'Your role cannot set an agreed price. Leave it empty, or ask an admin.',
  );
}

/**
 * Each plan's share of one agreed monthly price, by the plan's id. Unknown ids are left out, for
 * the caller to refuse.
 */
export async function agreePrices(
  db: Database,
  planIds: string[],
  monthlyPrice: string,
): Promise<Record<string, Cents>> {
  const [{ plans }] = await Promise.all([readCatalogue(db), requirePrices(db)]);
  const chosen = plans.filter(({ id }) => planIds.includes(id));
  const items = accept('monthlyPrice', agreeItems(chosen, monthlyPrice));
  return Object.fromEntries(items.map(({ planId, priceCents }) => [planId, priceCents]));
}
