import type { Business } from '@contract/site/site.ts';
import { whereabouts } from '@domain/brand.ts';
import type { ReactNode } from 'react';
import { SURFACE } from '@/ui/card.tsx';
import { Wordmark } from '@/ui/wordmark.tsx';

interface LetterheadProps {
  business: Business;
  title: string;
  /** Under the title. */
  subtitle: ReactNode;
  children: ReactNode;
}

/** The sheet on which an invoice or a statement prints. */
export function Letterhead({ business, title, subtitle, children }: LetterheadProps): ReactNode {
  return (
    <article
      className={`${SURFACE} p-5 [page:bill] sm:p-10 print:flex print:min-h-[9.9in] print:flex-col print:border-0 print:p-0 print:not-last:break-after-page`}
    >
      <div className="flex flex-wrap items-start justify-between gap-x-8 gap-y-5 border-b-2 border-sea-700 pb-6 print:h-[1.3in] print:flex-nowrap print:pb-0">
        <div className="min-w-0">
          <Wordmark name={business.businessName} />
          <p className="mt-2 text-sm wrap-anywhere text-ink-600">
            {business.mailingAddress?.replaceAll('\n', ', ') ?? whereabouts(business.brand)}
            <br />
            {business.primaryPhone} · {business.email}
          </p>
        </div>
        <div className="text-sm text-ink-600 sm:text-right print:shrink-0">
          <h1 className="font-display text-2xl font-semibold text-sea-900">{title}</h1>
          {subtitle}
        </div>
      </div>
      {children}
    </article>
  );
}
