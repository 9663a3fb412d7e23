import type { Problem } from '@contract/imports/report.ts';
import type { SheetRow } from '@domain/imports/sheet.ts';
import type { ReactNode } from 'react';
import { plural } from '@/lib/plural.ts';
import { Button } from '@/ui/button.tsx';
import { Callout } from '@/ui/callout.tsx';
import { Card } from '@/ui/card.tsx';
import { PagedRows } from '@/ui/paged-rows.tsx';
import type { DraftProps } from './draft.ts';
import { ProblemRow } from './problem-row.tsx';

const MOST_NAMED = 30;

/** The problems that no choice above settles, row by row. */
export function ProblemsCard({
  report,
  draft,
  onChange,
  rows,
}: DraftProps & { rows: SheetRow[] }): ReactNode {
  const { skip = [], corrected } = draft;
  const byRow = new Map<number, Problem[]>();
  for (const problem of report.problems) {
    if (!problem.choice) byRow.set(problem.row, [...(byRow.get(problem.row) ?? []), problem]);
  }
  const skipRows = (...numbers: number[]): void =>
    onChange({ skip: [...new Set([...skip, ...numbers])] });

  return (
    <>
      {byRow.size > 0 && (
        <Card
          title={`${plural(byRow.size, 'Row')} to Mend`}
          description="Correct each one here, or skip it. Your file is not changed."
          className="border-coral-300!"
          actions={
            byRow.size > 1 && (
              <Button variant="secondary" size="sm" onClick={() => skipRows(...byRow.keys())}>
                Skip Them All
              </Button>
            )
          }
        >
          <PagedRows label="Problems" items={[...byRow]}>
            {([row, problems]) => (
              <ProblemRow
                key={row}
                {...{ row, problems }}
                columns={report.columns}
                cells={rows.find(({ number }) => number === row)?.cells ?? []}
                onCorrect={(cells) => onChange({ corrected: { ...corrected, [row]: cells } })}
                onSkip={() => skipRows(row)}
              />
            )}
          </PagedRows>
        </Card>
      )}
      {skip.length > 0 && (
        <Callout
          title={`${plural(skip.length, 'row is', 'rows are')} skipped`}
          action={
            <Button variant="secondary" size="sm" onClick={() => onChange({ skip: [] })}>
              Put Back
            </Button>
          }
        >
          {skip.length === 1 ? 'Row' : 'Rows'}{' '}
          {skip
            .toSorted((a, b) => a - b)
            .slice(0, MOST_NAMED)
            .join(', ')}
          {skip.length > MOST_NAMED && ', and more'}.
        </Callout>
      )}
    </>
  );
}
