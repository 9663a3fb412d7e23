import { lazy, type ReactNode } from 'react';
import type { Site } from '@contract/site/site.ts';
import { NOTICE_DAYS } from '@domain/deadlines.ts';
import { OnDemand } from '@/ui/on-demand.tsx';
import { SkeletonLines } from '@/ui/skeleton.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { setField, type Draft } from './draft.ts';
import { canStartOn } from './start-date.ts';
import type { Buyer } from './till.ts';

const QuoteLines = lazy(async () => ({ default: (await import('./quote-lines.tsx')).QuoteLines }));

interface PriceSummaryProps {
  draft: Draft;
  site: Site | undefined;
  buyer: Buyer | undefined;
  /** Why the signup was refused for its code. */
  codeError: string | undefined;
}

export function PriceSummary({ draft, site, buyer, codeError }: PriceSummaryProps): ReactNode {
  const { plans, startDate } = draft;
  const takesCards = site?.takesCards ?? true;
  const renewal =
    buyer?.renewal ??
    `${takesCards ? 'charge your card' : 'send an invoice'} on the 1st of each month`;
  return (
    <div role="group" aria-labelledby="your-price">
      <h3 id="your-price" className="font-display text-2xl text-sea-900">
        Your price
      </h3>
      <TextField
        label={buyer ? 'Promotion code (optional)' : 'Promotion or referral code (optional)'}
        name="promoCode"
        value={draft.promoCode}
        onChange={({ target }) => setField('promoCode', [target.value])}
        error={codeError}
        maxLength={200}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        className="mt-3"
      />
      <div aria-live="polite" className="mt-4 border-y border-dashed border-sand-300 py-4">
        {plans.length > 0 && canStartOn(startDate, site) ? (
          <OnDemand skeleton={<SkeletonLines />}>
            <QuoteLines
              draft={draft}
              till={buyer?.till}
              takesCards={takesCards}
              isCodeRefused={codeError !== undefined}
            />
          </OnDemand>
        ) : (
          <p className="text-ink-600">
            Choose a plan and a start date in the coming year to see what you pay, to the cent.
          </p>
        )}
      </div>
      <p className="mt-4 text-sm text-ink-700">
        Your subscription renews automatically, and we {renewal} until you cancel. Cancel any time
        in the customer portal, with {NOTICE_DAYS} days’ notice.
      </p>
    </div>
  );
}
