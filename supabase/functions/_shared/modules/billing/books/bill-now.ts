import type { Context } from '../../../platform/context.ts';
import { chargeCard } from '../cards/charge-card.ts';
import { planRun, storeRun, upToDateBooks } from './billing-run.ts';

/**
 * Follows a change: bills what it has made due, and charges the card if its time has come. The
 * change has already made the account due, so the jobs finish whatever fails here.
 */
export async function billNow(context: Context, accountId: string): Promise<void> {
  try {
    const books = await upToDateBooks(context, accountId);
    const stored = await storeRun(context, planRun(books));
    if (stored?.isCardDue) await chargeCard(context, books.accountId, books.stripeCustomerId);
  } catch (error) {
    context.log.error('billing_put_off', error, { accountId });
  }
}
