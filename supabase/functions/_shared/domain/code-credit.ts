import { share, SMALLEST_CHARGE, totalOf, type Cents } from './money.ts';
import type { Quote } from './quote.ts';

export interface CodeTerms {
  code: string;
  /** As the ledger will call the credit. */
  name: string;
  amountCents: Cents;
  /** Of one month of the plans. `amountCents` is then the most that it gives. */
  percent: number | null;
}

function creditFor({ amountCents, percent }: CodeTerms, { monthlyLines }: Quote): Cents {
  if (percent === null) return amountCents;
  const planCents = totalOf(monthlyLines.filter(({ kind }) => kind === 'plan'));
  return Math.min(amountCents, share(planCents, percent, 100));
}

/** A card can be charged nothing, or at least Stripe's smallest charge. */
function usableToday(creditCents: Cents, dueCents: Cents, byCard: boolean): Cents {
  if (creditCents >= dueCents) return dueCents;
  return byCard ? Math.min(creditCents, dueCents - SMALLEST_CHARGE) : creditCents;
}

/** Takes a code's credit off today's total. What is left over pays later statements. */
export function withCode(
  quote: Quote,
  terms: CodeTerms | { problem: string } | null,
  byCard: boolean,
): { quote: Quote; codeProblem?: string } {
  if (!terms) return { quote };
  if ('problem' in terms) return { quote, codeProblem: terms.problem };
  const creditCents = creditFor(terms, quote);
  if (terms.percent !== null && creditCents === 0) {
    return { quote, codeProblem: 'That code is for plans with a monthly price.' };
  }

  const todayCents = usableToday(creditCents, quote.dueTodayCents, byCard);
  const line = { kind: 'credit', description: terms.name, amountCents: -todayCents } as const;
  return {
    quote: {
      ...quote,
      dueTodayCents: quote.dueTodayCents - todayCents,
      todayLines: todayCents > 0 ? [...quote.todayLines, line] : quote.todayLines,
      credit: { code: terms.code, todayCents, laterCents: creditCents - todayCents },
    },
  };
}
