import type { PastImport } from '@contract/imports/import.ts';
import { formatInstant } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { plural } from '@/lib/plural.ts';
import { Badge } from '@/ui/badge.tsx';
import { Card } from '@/ui/card.tsx';
import { ConfirmButton } from '@/ui/confirm-button.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { Row, Rows } from '@/ui/rows.tsx';
import { usePastImports, useUndoImport } from './api/use-past-imports.ts';
import { line } from './line.ts';

function PastImportRow({
  id,
  fileName,
  importedAt,
  totals,
  updated,
  isUndone,
  whyFinal,
}: PastImport): ReactNode {
  const undo = useUndoImport(id);
  const summary = line(
    totals.properties > 0 && plural(totals.properties, 'property', 'properties'),
    updated > 0 && `${plural(updated, 'customer')} changed`,
    totals.owedCents > 0 && `${formatMoney(totals.owedCents)} owed`,
    totals.creditCents > 0 && `${formatMoney(totals.creditCents)} credit`,
  );
  return (
    <Row
      title={fileName ?? 'Sent by a program'}
      detail={
        <>
          <p>{line(formatInstant(importedAt), summary)}</p>
          {whyFinal && <p>Cannot be undone. {whyFinal}</p>}
        </>
      }
    >
      {isUndone && <Badge>Undone</Badge>}
      {!isUndone && !whyFinal && (
        <ConfirmButton
          label="Undo"
          confirmLabel="Undo Import"
          title="Undo this import?"
          danger
          action={undo}
        >
          This takes back {summary}. Its new customers leave every list and route, with whatever you
          have added to them since. Nobody is told, and you can import the file again.
        </ConfirmButton>
      )}
    </Row>
  );
}

export function PastImportsCard(): ReactNode {
  return (
    <Loaded query={usePastImports()} skeleton={<></>}>
      {(imports) =>
        imports.length > 0 && (
          <Card
            title="Past Imports"
            description="One can be undone until its customers have been billed, served or written to."
          >
            <Rows label="Past imports">
              {imports.map((each) => (
                <PastImportRow key={each.id} {...each} />
              ))}
            </Rows>
          </Card>
        )
      }
    </Loaded>
  );
}
