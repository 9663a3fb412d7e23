import type { ShownCustomer } from '@contract/imports/report.ts';
import type { ReactNode } from 'react';
import { Card } from '@/ui/card.tsx';
import { Checkbox } from '@/ui/checkbox.tsx';
import { PagedRows } from '@/ui/paged-rows.tsx';
import type { DraftProps } from './draft.ts';
import { line } from './line.ts';

function Side({
  title,
  name,
  address,
  estate,
  villaName,
  email,
  phone,
}: ShownCustomer & { title: string }): ReactNode {
  return (
    <div className="min-w-0 rounded-xl bg-sand-50 p-3 text-sm wrap-anywhere text-ink-700">
      <p className="text-[0.8125rem] text-ink-600">{title}</p>
      <p className="text-[0.9375rem] font-medium text-ink-900">{name}</p>
      <p>{line(address, estate, villaName)}</p>
      <p>{email ?? 'No email'}</p>
      <p>{phone}</p>
    </div>
  );
}

export function TwinsCard({
  report: { twins },
  draft: { same = [], different = [] },
  onChange,
}: DraftProps): ReactNode {
  if (twins.length === 0) return null;

  function decide(row: number, isSame: boolean): void {
    const without = (rows: number[]): number[] => rows.filter((each) => each !== row);
    onChange(
      isSame
        ? { same: [...same, row], different: without(different) }
        : { same: without(same), different: [...different, row] },
    );
  }

  return (
    <Card
      title="Likely Twins"
      description="Each pair may be one customer at one property, written twice."
    >
      <PagedRows label="Twins" items={twins}>
        {({ row, otherRow, isSame: isTakenAsSame, given, other }) => {
          const isSame = same.includes(row) || (isTakenAsSame && !different.includes(row));
          return (
            <li key={row} className="py-3 first:pt-0 last:pb-0">
              <div className="grid grid-cols-1 gap-2 sm:grid-cols-2">
                <Side title={otherRow ? `Row ${otherRow}` : 'Already here'} {...other} />
                <Side title={`Row ${row}`} {...given} />
              </div>
              <div
                role="radiogroup"
                aria-label={`Row ${row}`}
                className="mt-1 flex flex-wrap gap-x-6"
              >
                <Checkbox
                  type="radio"
                  name={`twin-${row}`}
                  label={`The same: do not add row ${row}`}
                  checked={isSame}
                  onChange={() => decide(row, true)}
                />
                <Checkbox
                  type="radio"
                  name={`twin-${row}`}
                  label="Different: keep both"
                  checked={!isSame}
                  onChange={() => decide(row, false)}
                />
              </div>
            </li>
          );
        }}
      </PagedRows>
    </Card>
  );
}
