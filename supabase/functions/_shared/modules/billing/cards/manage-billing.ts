import { nextStatementDate } from '../../../domain/billing/statement.ts';
import { firstOfMonth, islandDate } from '../../../domain/island-date.ts';
import { ApiError } from '../../../platform/api-error.ts';
import type { Context } from '../../../platform/context.ts';
import { upToDateBooks } from '../books/billing-run.ts';
import { waysToManage } from '../books/summary.ts';
import { attempt, endAttempt, openAttempts } from './attempts.ts';
import { consentToCharges } from './consent.ts';
import { openPage } from './open-page.ts';
import { atProcessor } from './stripe/stripe-processor.ts';

interface Visit {
  accountId: string;
  email: string | null;
  returnUrl: string;
}

/** Where "Manage Billing" leads: Stripe's portal, or a page that saves a first card. */
export async function manageBilling(context: Context, visit: Visit): Promise<string> {
  const { accountId, email, returnUrl } = visit;
  if (!context.stripe) {
    throw new ApiError(409, 'no_cards', 'We bill by invoice, so there is no card to manage.');
  }
  for (const open of await openAttempts(context, accountId)) {
    if (open.purpose === 'save-card') await endAttempt(context, open);
  }

  const books = await upToDateBooks(context, accountId);
  const way = waysToManage(books, context);
  const customerId = books.stripeCustomerId;
  if (way === 'portal' && customerId) {
    return atProcessor(context, (processor) => processor.portalUrl(customerId, returnUrl));
  }
  if (!way) throw new ApiError(409, 'not_in_service', 'This account has no property in service.');

  for (const open of await openAttempts(context, accountId)) await endAttempt(context, open);
  const from = nextStatementDate(books) ?? firstOfMonth(islandDate(books.now), 1);
  const consent = consentToCharges(from, books.cardFee, books.cycleMonths);
  const open = await context.system.call(
    'start_page',
    { p_account_id: accountId, p_revision: null, p_purpose: 'save-card', p_consent: consent },
    attempt,
  );
  return openPage(context, open, {
    lines: [],
    email,
    message: `Nothing is charged today. ${consent}`,
    successUrl: `${returnUrl}&card=saved`,
    cancelUrl: returnUrl,
  });
}
