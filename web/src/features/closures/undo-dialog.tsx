import type { ClosureRecord } from '@contract/closures/closures.ts';
import { useState, type ReactNode } from 'react';
import { Checkbox } from '@/ui/checkbox.tsx';
import { undoing } from './api/closing.ts';
import { ClosureFigures } from './closure-figures.tsx';
import { ProposalDialog } from './proposal-dialog.tsx';

interface UndoDialogProps {
  closure: ClosureRecord;
  today: string;
  onClose: () => void;
}

export function UndoDialog({ closure, today, onClose }: UndoDialogProps): ReactNode {
  const isTodayOver =
    closure.reopensOn > today && (closure.from <= today || closure.moveTo === today);
  const [withToday, setWithToday] = useState(false);
  const fields = (
    <>
      <p className="font-semibold wrap-anywhere">{closure.headline}</p>
      {isTodayOver && (
        <Checkbox
          label="Reopen today too. It is past noon, but the truck is still going out."
          checked={withToday}
          onChange={({ target }) => setWithToday(target.checked)}
        />
      )}
    </>
  );

  return (
    <ProposalDialog
      title="Undo this closure?"
      confirmLabel="Undo Closure"
      proposal={undoing(closure.id, withToday)}
      fields={fields}
      onDone={onClose}
      onClose={onClose}
    >
      {(preview) => <ClosureFigures preview={preview} />}
    </ProposalDialog>
  );
}
