import type { ReactNode } from 'react';
import { Card } from '@/ui/card.tsx';
import { Checkbox } from '@/ui/checkbox.tsx';
import { PagedRows } from '@/ui/paged-rows.tsx';
import { Row } from '@/ui/rows.tsx';
import type { DraftProps } from './draft.ts';

export function ChangesCard({ report: { changes }, draft, onChange }: DraftProps): ReactNode {
  if (changes.length === 0 && !draft.update) return null;
  return (
    <Card
      title="Changed in the File"
      description="For customers who are here already. An empty cell erases nothing, and your own corrections stay."
    >
      <PagedRows label="Changes" items={changes}>
        {({ row, name, label, from, to }) => (
          <Row
            key={`${row} ${label}`}
            title={name}
            detail={
              <>
                {label}: {from || 'none'} → <span className="font-medium text-ink-900">{to}</span>
              </>
            }
          />
        )}
      </PagedRows>
      <Checkbox
        className="mt-3"
        label="Bring in these changes"
        checked={draft.update ?? false}
        onChange={({ target }) => onChange({ update: target.checked })}
      />
    </Card>
  );
}
