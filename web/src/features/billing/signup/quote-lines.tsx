import type { ReactNode } from 'react';
import type { Quote } from '@contract/billing/quote.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import { useDebounced } from '@/lib/use-debounced.ts';
import { Loaded } from '@/ui/loaded.tsx';
import { useQuote } from './api/use-quote.ts';
import type { Draft } from './draft.ts';
import type { Till } from './till.ts';

interface ChargeProps {
  title: string;
  totalCents: number;
  lines: Quote['todayLines'];
}

function Charge({ title, totalCents, lines }: ChargeProps): ReactNode {
  return (
    <dl className="grid grid-cols-[1fr_auto] items-baseline gap-x-4 gap-y-1 text-sm text-ink-600 [&_dd]:text-right">
      <dt className="text-base font-semibold text-sea-900">{title}</dt>
      <dd className="font-display text-2xl text-sea-900">{formatMoney(totalCents)}</dd>
      {lines.map(({ description, amountCents }) => (
        <div key={description} className="contents">
          <dt className="wrap-anywhere">{description}</dt>
          <dd className="tabular-nums">{formatMoney(amountCents)}</dd>
        </div>
      ))}
    </dl>
  );
}

function describeCredit({ code, laterCents }: NonNullable<Quote['credit']>): string {
  const rest =
    laterCents > 0 ? ` ${formatMoney(laterCents)} of credit is left for your next statements.` : '';
  return `Code ${code} is applied.${rest}`;
}

interface QuoteLinesProps {
  draft: Draft;
  till: Till | undefined;
  takesCards: boolean;
  /** The code's field already says so. */
  isCodeRefused: boolean;
}

export function QuoteLines({ draft, till, takesCards, isCodeRefused }: QuoteLinesProps): ReactNode {
  const quote = useQuote({ ...draft, promoCode: useDebounced(draft.promoCode) }, till);
  return (
    <Loaded query={quote}>
      {({
        dueTodayCents,
        todayLines,
        monthlyCents,
        monthlyLines,
        nextChargeDate,
        pickupPriceCents,
        consent,
        credit,
        codeProblem,
      }) => (
        <div
          aria-busy={quote.isPlaceholderData}
          className="divide-y divide-dashed divide-sand-300 *:not-first:pt-4 *:not-last:pb-4 aria-busy:animate-pulse"
        >
          {codeProblem && !isCodeRefused && (
            <p className="text-sm font-medium text-coral-700">{codeProblem}</p>
          )}
          {credit && <p className="text-sm font-medium text-hill-800">{describeCredit(credit)}</p>}
          <Charge
            title={takesCards ? 'Due today' : 'First invoice'}
            totalCents={dueTodayCents}
            lines={todayLines.some(({ amountCents }) => amountCents > 0) ? todayLines : []}
          />
          {monthlyCents > 0 && (
            <Charge
              title={`Monthly from ${formatDate(nextChargeDate, 'short')}`}
              totalCents={monthlyCents}
              lines={monthlyLines}
            />
          )}
          {typeof pickupPriceCents === 'number' && (
            <Charge title="Each pickup you book" totalCents={pickupPriceCents} lines={[]} />
          )}
          {pickupPriceCents === null && (
            <p className="text-sm text-ink-700">
              We name a price for each pickup, and you accept it first.
            </p>
          )}
          {consent && <p className="text-sm text-ink-700">{consent}</p>}
        </div>
      )}
    </Loaded>
  );
}
