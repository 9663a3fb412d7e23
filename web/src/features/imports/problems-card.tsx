import type { ImportReport } from '@contract/imports/import.ts';
import { useState, type ReactNode } from 'react';
import { plural } from '@/lib/plural.ts';
import { Card } from '@/ui/card.tsx';
import { Pager } from '@/ui/pager.tsx';
import { Row, Rows } from '@/ui/rows.tsx';

const LIMIT = 20;

export function ProblemsCard({ problems }: Pick<ImportReport, 'problems'>): ReactNode {
  const [offset, setOffset] = useState(0);
  return (
    <Card
      title={`${plural(problems.length, 'problem')} to mend`}
      description="Nothing is imported until every row can be read. Mend these in your spreadsheet, save it, and choose the file again."
      className="border-coral-300!"
    >
      <Rows label="Problems">
        {problems.slice(offset, offset + LIMIT).map(({ row, message }) => (
          <Row key={`${row} ${message}`} title={`Row ${row}`} detail={message} />
        ))}
      </Rows>
      <Pager offset={offset} limit={LIMIT} total={problems.length} onChange={setOffset} />
    </Card>
  );
}
