import type { Statement } from '@contract/billing/statements.ts';
import type { Business } from '@contract/site/site.ts';
import type { UseQueryResult } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { plural } from '@/lib/plural.ts';
import { Button } from '@/ui/button.tsx';
import { Callout } from '@/ui/callout.tsx';
import { EmptyState } from '@/ui/empty-state.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { PrintButton } from '@/ui/print-button.tsx';
import { StatementPaper } from '../statements/statement-paper.tsx';
import { useNotePrinted } from './api/use-note-printed.ts';
import { usePaperStatements, type WhichPaper } from './api/use-paper-statements.ts';

function Sheets({
  statements,
  business,
}: {
  statements: Statement[];
  business: Business;
}): ReactNode {
  const { mutate: note, isError, isSuccess } = useNotePrinted();

  useEffect(() => {
    const onPrint = (): void => note(statements);
    window.addEventListener('beforeprint', onPrint);
    // The sheets must be drawn before the browser's dialog stops the page.
    const opening = setTimeout(() => window.print(), 300);
    return () => {
      window.removeEventListener('beforeprint', onPrint);
      clearTimeout(opening);
    };
  }, [statements, note]);

  const action = isError ? (
    <Button size="sm" onClick={() => note(statements)}>
      Try Again
    </Button>
  ) : (
    <PrintButton size="sm" />
  );
  return (
    <>
      <Callout
        tone={isError ? 'danger' : 'info'}
        title={`${plural(statements.length, 'statement')}${isSuccess ? ', noted as printed' : ''}`}
        action={action}
        className="mb-4 print:hidden"
      >
        {isError
          ? 'We could not note that they were printed.'
          : 'Print on one side of letter paper, at 100%. Fold in three, address outward.'}
      </Callout>
      <div className="space-y-4 print:space-y-0">
        {statements.map((statement) => (
          <StatementPaper key={statement.id} statement={statement} business={business} />
        ))}
      </div>
    </>
  );
}

interface PrintRunProps {
  which: WhichPaper;
  business: UseQueryResult<Business>;
}

/** A month's paper statements. The browser's print dialog opens once all of them are here. */
export function PrintRun({ which, business }: PrintRunProps): ReactNode {
  return (
    <Loaded query={usePaperStatements(which)}>
      {(statements) =>
        statements.length === 0 ? (
          <EmptyState>Nothing is waiting to be printed.</EmptyState>
        ) : (
          <Loaded query={business}>
            {(details) => <Sheets statements={statements} business={details} />}
          </Loaded>
        )
      }
    </Loaded>
  );
}
