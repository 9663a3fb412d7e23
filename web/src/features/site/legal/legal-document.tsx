import { ArrowLeft } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { formatInstant } from '@domain/format-date.ts';
import { blanksOf } from '@domain/legal-text.ts';
import { buttonStyle } from '@/ui/button-style.ts';
import { Loaded } from '@/ui/loaded.tsx';
import { useSite } from '../api/use-site.ts';
import { useLegalPage, type LegalPart } from './api/use-legal-page.ts';
import { Clauses } from './clauses.tsx';

/** The signup form opens the terms in a new tab, which has nowhere to go back to but home. */
function goBack(event: MouseEvent): void {
  // The history's length would count the pages ahead too. A browser that cannot tell goes home.
  if (!('navigation' in window && window.navigation.canGoBack)) return;
  event.preventDefault();
  window.history.back();
}

export function LegalDocument({ title, part }: { title: string; part: LegalPart }): ReactNode {
  const page = useLegalPage(part);
  const blanks = useSite(blanksOf);
  return (
    <article className="mx-auto max-w-3xl px-5 pt-8 pb-16 text-[1.0625rem]/7 wrap-anywhere sm:px-8">
      <a
        href="/"
        onClick={goBack}
        className={buttonStyle({ variant: 'secondary', size: 'sm', className: 'print:hidden' })}
      >
        <ArrowLeft />
        Back
      </a>
      <h1 className="mt-7 font-display text-4xl tracking-tight text-sea-900 md:text-6xl">
        {title}
      </h1>
      <Loaded query={page}>
        {({ number, publishedAt, content }) => (
          <Loaded query={blanks}>
            {(filledIn) => (
              <>
                <p className="mt-3 text-base text-ink-600">
                  Version {number}
                  {publishedAt && `, of ${formatInstant(publishedAt, 'long')}`}
                </p>
                <Clauses content={content} filledIn={filledIn} isNumbered={part === 'terms'} />
              </>
            )}
          </Loaded>
        )}
      </Loaded>
    </article>
  );
}
