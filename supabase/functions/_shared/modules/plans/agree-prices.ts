import type { Cents } from '../../domain/money.ts';
import type { Database } from '../../platform/database.ts';
import { accept } from '../../platform/accept.ts';
import { agreeItems } from './agree-items.ts';
import { readCatalogue } from './catalogue.ts';

/**
 * Each plan's share of one agreed monthly price, by the plan's id. Unknown ids are left out, for
 * the caller to refuse.
 */
export async function agreePrices(
  db: Database,
  planIds: string[],
  monthlyPrice: string,
): Promise<Record<string, Cents>> {
  const { plans } = await readCatalogue(db);
  const chosen = plans.filter(({ id }) => planIds.includes(id));
  const items = accept('monthlyPrice', agreeItems(chosen, monthlyPrice));
  return Object.fromEntries(items.map(({ planId, priceCents }) => [planId, priceCents]));
}
