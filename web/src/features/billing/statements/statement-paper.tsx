import type { Statement } from '@contract/billing/statements.ts';
import type { Business } from '@contract/site/site.ts';
import { formatDate } from '@domain/format-date.ts';
import type { ReactNode } from 'react';
import { Amount, Amounts } from '@/ui/amounts.tsx';
import { Fact, Facts } from '@/ui/facts.tsx';
import { HowToPay } from '../paper/how-to-pay.tsx';
import { Letterhead } from '../paper/letterhead.tsx';

function Part({ title, children }: { title: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="mb-5 break-inside-avoid">
      <h2 className="border-b border-sand-300 pb-1 font-sans text-sm font-semibold wrap-anywhere text-sea-900">
        {title}
      </h2>
      {children}
    </div>
  );
}

interface StatementPaperProps {
  statement: Statement;
  business: Business;
}

/** The statement as it prints. It stands as it was sent, whatever has been paid since. */
export function StatementPaper({ statement, business }: StatementPaperProps): ReactNode {
  const { accountNumber, billTo, lastStatementCents, activity, totalDueCents } = statement;
  const sinceLast = [
    { description: 'Last statement', amountCents: lastStatementCents },
    ...activity.map(({ date, description, amountCents }) => ({
      description: `${formatDate(date, 'short')}: ${description}`,
      amountCents,
    })),
  ];

  return (
    <Letterhead business={business} title="Statement" subtitle={`Account ${accountNumber}`}>
      <Facts className="my-6 grid-cols-2 sm:grid-cols-[2fr_1fr_1fr]">
        <Fact label="Billed to" className="max-sm:col-span-full">
          {`${billTo.name}\n${billTo.address}`}
        </Fact>
        <Fact label="Issued">{formatDate(statement.date, 'short')}</Fact>
        <Fact label="Due">{formatDate(statement.dueDate, 'short')}</Fact>
      </Facts>
      {(lastStatementCents !== 0 || activity.length > 0) && (
        <Part title="Since the last statement">
          <Amounts lines={sinceLast} />
        </Part>
      )}
      {statement.invoices.map((invoice) => (
        <Part
          key={invoice.id}
          title={
            <>
              {invoice.billTo.address}{' '}
              <span className="font-normal whitespace-nowrap text-ink-600">
                · Invoice {invoice.number}
              </span>
            </>
          }
        >
          <Amounts lines={invoice.lines} />
        </Part>
      ))}
      <div className="break-inside-avoid sm:ml-auto sm:w-80">
        <Amounts
          lines={[
            { description: 'Previous balance', amountCents: statement.previousBalanceCents },
            { description: 'New charges', amountCents: statement.newChargesCents },
          ]}
        >
          <Amount
            label={totalDueCents < 0 ? 'Left on account' : 'Total due'}
            cents={Math.abs(totalDueCents)}
            strong
          />
        </Amounts>
      </div>
      <p className="mt-8 text-sm text-ink-600">
        {totalDueCents > 0 ? (
          <HowToPay
            bill={statement}
            payee={business.businessName}
            quote={`account ${accountNumber}`}
          />
        ) : (
          'There is nothing to pay. Thank you.'
        )}
      </p>
    </Letterhead>
  );
}
