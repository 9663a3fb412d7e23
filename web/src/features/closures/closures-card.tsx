import type { ClosureRecord } from '@contract/closures/closures.ts';
import { formatDate, formatInstant } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { plural } from '@/lib/plural.ts';
import { Badge } from '@/ui/badge.tsx';
import { Button } from '@/ui/button.tsx';
import { Card } from '@/ui/card.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { EmptyState } from '@/ui/empty-state.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { Row } from '@/ui/rows.tsx';
import { ShortList } from '@/ui/short-list.tsx';
import { useClosures } from './api/use-closures.ts';
import { UndoDialog } from './undo-dialog.tsx';

interface ClosuresCardProps {
  today: string | undefined;
  onEdit: (closure: ClosureRecord) => void;
}

function ClosureRow({
  closure,
  today,
  onEdit,
}: ClosuresCardProps & { closure: ClosureRecord }): ReactNode {
  const facts = [
    `Announced ${formatInstant(closure.createdAt, 'short')}`,
    plural(closure.affected, 'property', 'properties'),
    closure.creditCents > 0 && `${formatMoney(closure.creditCents)} credit a pickup`,
    closure.undoneAt &&
      closure.reopensOn > closure.from &&
      `Open again from ${formatDate(closure.reopensOn, 'shortDay')}`,
  ];
  const detail = (
    <>
      <p className="whitespace-pre-line text-ink-800">{closure.message}</p>
      <p>{facts.filter(Boolean).join(' · ')}</p>
    </>
  );

  return (
    <Row title={closure.headline} detail={detail}>
      {closure.undoneAt && <Badge>Undone</Badge>}
      {closure.canUndo && today && (
        <>
          <Button variant="quiet" size="sm" onClick={() => onEdit(closure)}>
            Edit
          </Button>
          <DialogButton label="Undo">
            {(close) => <UndoDialog closure={closure} today={today} onClose={close} />}
          </DialogButton>
        </>
      )}
    </Row>
  );
}

export function ClosuresCard(props: ClosuresCardProps): ReactNode {
  return (
    <Card title="Announced">
      <Loaded query={useClosures()}>
        {(closures) =>
          closures.length === 0 ? (
            <EmptyState>No day has been closed yet.</EmptyState>
          ) : (
            <ShortList label="closures" first={5}>
              {closures.map((closure) => (
                <ClosureRow key={closure.id} closure={closure} {...props} />
              ))}
            </ShortList>
          )
        }
      </Loaded>
    </Card>
  );
}
