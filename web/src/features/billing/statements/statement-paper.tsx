import type { Statement } from '@contract/billing/statements.ts';
import type { Business } from '@contract/site/site.ts';
import type { ReactNode } from 'react';
import { Amount, Amounts } from '@/ui/amounts.tsx';
import { Letterhead } from '../paper/letterhead.tsx';
import { contentOf, STUB_HEADING, type Facts } from './statement-content.ts';

function FactList({ facts, className }: { facts: Facts; className: string }): ReactNode {
  return (
    <dl className={`space-y-1 text-sm ${className}`}>
      {facts.map(([label, value]) => (
        <div key={label} className="flex justify-between gap-4">
          <dt className="shrink-0 text-ink-600">{label}</dt>
          <dd className="min-w-0 text-right font-medium wrap-anywhere">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

interface StatementPaperProps {
  statement: Statement;
  business: Business;
}

/** The statement as it prints. It stands as it was sent, whatever has been paid since. */
export function StatementPaper({ statement, business }: StatementPaperProps): ReactNode {
  const { addressee, facts, parts, sums, total, closing, stub } = contentOf(statement, business);

  return (
    <Letterhead
      business={business}
      title="Statement"
      subtitle={`Account ${statement.accountNumber}`}
    >
      {/* Folded in three, the sheet shows the address in a #10 envelope's window, and nothing else. */}
      <div className="flex flex-wrap justify-between gap-x-8 gap-y-4 py-6 print:min-h-[1.9in] print:flex-nowrap print:pt-[0.5in] print:pb-2">
        <p className="min-w-0 font-medium wrap-anywhere whitespace-pre-line print:ml-[0.5in] print:w-[3.3in] print:text-[10pt]/[12pt] print:text-black">
          {addressee}
        </p>
        <FactList facts={facts} className="w-full sm:w-56 print:w-[2.3in]" />
      </div>
      <div className="print:[&_dl]:text-[9.5pt] print:[&_dl>div]:py-0.5">
        {parts.map(({ title, lines }) => (
          <div key={title} className="mb-5 break-inside-avoid print:mb-2.5">
            <h2 className="border-b border-sand-300 pb-1 font-sans text-sm font-semibold wrap-anywhere text-sea-900">
              {title}
            </h2>
            <Amounts lines={lines} />
          </div>
        ))}
        <div className="break-inside-avoid sm:ml-auto sm:w-80">
          <Amounts lines={sums}>
            <Amount label={total.description} cents={total.amountCents} strong />
          </Amounts>
        </div>
      </div>
      <p className="mt-8 text-sm text-ink-600 print:my-3">{closing}</p>
      {stub && (
        <div className="mt-auto hidden break-inside-avoid border-t border-dashed border-ink-700 pt-2 print:block">
          <p className="mb-3 text-center text-xs text-ink-600">{STUB_HEADING}</p>
          <div className="flex justify-between gap-8 text-sm">
            <p className="min-w-0 font-medium wrap-anywhere whitespace-pre-line">
              <span className="block font-normal text-ink-600">Pay to</span>
              {stub.payee}
            </p>
            <FactList facts={stub.facts} className="w-[3.3in] shrink-0" />
          </div>
        </div>
      )}
    </Letterhead>
  );
}
