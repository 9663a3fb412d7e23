import { LONGEST_NOTE } from '@contract/driver/driver.ts';
import { MISS_REASON_LABELS, MISS_REASONS, type MissReason } from '@domain/schedule/wording.ts';
import { useState, type ReactNode } from 'react';
import { Dialog } from '@/ui/dialog.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { bigButton } from './big-button.ts';
import type { HalfTyped } from './phone/half-typed.ts';

interface ReasonDialogProps {
  typed: HalfTyped;
  onChoose: (reason: MissReason, note: string) => void;
  onClose: () => void;
}

/**
 * The reasons come first in the markup, so that the focus does not land on the note and raise the
 * keyboard. They are shown last, within the thumb's reach.
 */
export function ReasonDialog({ typed, onChoose, onClose }: ReasonDialogProps): ReactNode {
  const [note, setNote] = useState(typed.read() ?? '');

  return (
    <Dialog title="Why was it not collected?" onClose={onClose}>
      <div className="flex flex-col-reverse gap-4">
        <div className="grid grid-cols-2 gap-2">
          {MISS_REASONS.map((reason) => (
            <button
              key={reason}
              type="button"
              className={bigButton('plain', 'min-h-18 text-lg')}
              onClick={() => onChoose(reason, note)}
            >
              {MISS_REASON_LABELS[reason]}
            </button>
          ))}
        </div>
        <TextField
          label="Note (optional)"
          hint="The customer sees it. Then tap a reason."
          maxLength={LONGEST_NOTE}
          value={note}
          onChange={({ target }) => {
            setNote(target.value);
            typed.keep(target.value);
          }}
        />
      </div>
    </Dialog>
  );
}
