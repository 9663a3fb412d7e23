import { createCheckout, signupForm } from '@contract/billing/checkout.ts';
import { startDateProblem } from '@domain/quote.ts';
import { request } from '@/lib/request.ts';
import type { Draft } from '../draft.ts';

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

export async function startCheckout(draft: Draft): Promise<string> {
  return (await request(createCheckout, { body: draft })).checkoutUrl;
}
