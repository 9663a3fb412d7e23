import { ArrowLeft } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import type { Site } from '@contract/site/site.ts';
import { buttonStyle } from '@/ui/button-style.ts';
import { EmailLink, PhoneLink } from '@/ui/contact-links.tsx';

/** The signup form opens the terms in a new tab, which has nowhere to go back to but home. */
function goBack(event: MouseEvent): void {
  // The history's length would count the pages ahead too. A browser that cannot tell goes home.
  if (!('navigation' in window && window.navigation.canGoBack)) return;
  event.preventDefault();
  window.history.back();
}

interface LegalDocumentProps {
  title: string;
  summary: ReactNode;
  children: ReactNode;
}

export function LegalDocument({ title, summary, children }: LegalDocumentProps): ReactNode {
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
      <p className="mt-6 rounded-3xl bg-sea-100 p-6 text-lg text-sea-900">{summary}</p>
      {children}
    </article>
  );
}

export function Clause({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="mt-10 space-y-3">
      <h2 className="font-display text-2xl text-sea-900">{title}</h2>
      {children}
    </section>
  );
}

export function ContactClause({
  title,
  site,
}: {
  title: string;
  site: Site | undefined;
}): ReactNode {
  return (
    <Clause title={title}>
      <p>
        {site && (
          <>
            Write to <EmailLink email={site.email} /> or call{' '}
            <PhoneLink phone={site.primaryPhone} />
            {site.secondaryPhone && (
              <>
                {' or '}
                <PhoneLink phone={site.secondaryPhone} />
              </>
            )}
            {'. '}
          </>
        )}
        The office is open weekdays, 8AM-5PM AST.
      </p>
    </Clause>
  );
}
