import type { ClosureRecord } from '@contract/closures/closures.ts';
import { formatInstant } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { plural } from '@/lib/plural.ts';
import { Badge } from '@/ui/badge.tsx';
import { Card } from '@/ui/card.tsx';
import { ConfirmButton } from '@/ui/confirm-button.tsx';
import { EmptyState } from '@/ui/empty-state.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { Row } from '@/ui/rows.tsx';
import { ShortList } from '@/ui/short-list.tsx';
import { useClosures } from './api/use-closures.ts';
import { useUndoClosure } from './api/use-undo-closure.ts';
import { describeClosure } from './describe-closure.ts';

function ClosureRow({ closure }: { closure: ClosureRecord }): ReactNode {
  const undo = useUndoClosure(closure.id);
  const facts = [
    `Announced ${formatInstant(closure.createdAt, 'short')}`,
    plural(closure.affected, 'property', 'properties'),
    closure.creditCents > 0 && `${formatMoney(closure.creditCents)} credit a pickup`,
  ];
  const detail = (
    <>
      <p className="whitespace-pre-line text-ink-800">{closure.message}</p>
      <p>{facts.filter(Boolean).join(' · ')}</p>
    </>
  );

  return (
    <Row title={describeClosure(closure)} detail={detail}>
      {closure.undoneAt && <Badge>Undone</Badge>}
      {closure.canUndo && (
        <ConfirmButton
          label="Undo"
          confirmLabel="Undo Closure"
          title="Undo this closure?"
          action={undo}
        >
          <strong className="mb-3 block font-semibold">{describeClosure(closure)}</strong>From today
          on its pickups come back, with no credit, and the customers affected are mailed. Days that
          have passed stay as they were.
        </ConfirmButton>
      )}
    </Row>
  );
}

export function ClosuresCard(): ReactNode {
  return (
    <Card title="Announced">
      <Loaded query={useClosures()}>
        {(closures) =>
          closures.length === 0 ? (
            <EmptyState>No day has been closed yet.</EmptyState>
          ) : (
            <ShortList label="closures" first={5}>
              {closures.map((closure) => (
                <ClosureRow key={closure.id} closure={closure} />
              ))}
            </ShortList>
          )
        }
      </Loaded>
    </Card>
  );
}
