import type { QueryClient } from '@tanstack/react-query';
import { signupForm } from '@contract/billing/checkout.ts';
import type { Site } from '@contract/site/site.ts';
import { startDateProblem } from '@domain/quote.ts';
import { draftId, type Draft } from '../draft.ts';
import { quoteRead } from './use-quote.ts';
import { visitorTill } from './visitor-till.ts';

/** A message for each field at fault, by the rules that the server will apply. */
export function problemsOf(draft: Draft, now: string | undefined): Record<string, string> {
  const issues = signupForm.safeParse(draft).error?.issues ?? [];
  const dateProblem = now && draft.startDate && startDateProblem(draft.startDate, new Date(now));
  return {
    ...(dateProblem && { startDate: dateProblem }),
    ...Object.fromEntries(
      issues.toReversed().map(({ path, message }) => [String(path[0]), message]),
    ),
  };
}

/** Holds the signup to the quote and the terms on the screen. Gives the address to go on to. */
export async function startCheckout(
  client: QueryClient,
  draft: Draft,
  site: Site | undefined,
  till = visitorTill,
): Promise<string> {
  const { dueTodayCents, monthlyCents, pickupPriceCents, credit } = await client.query({
    ...quoteRead(draft, till),
    staleTime: 'static',
  });
  const shown = {
    dueTodayCents,
    monthlyCents,
    pickupPriceCents,
    laterCreditCents: credit?.laterCents,
  };
  const shownTerms = site && { version: site.termsVersion, lateFeeCents: site.lateFeeCents };
  return till.checkOut({ ...draft, draftId: draftId(), shown, shownTerms });
}
