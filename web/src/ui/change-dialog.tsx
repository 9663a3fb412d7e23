import type { ReactNode } from 'react';
import { messageOf } from '@/lib/api-error.ts';
import type { Change } from '@/lib/change.ts';
import { toast } from '@/lib/toast.ts';
import { useChange } from '@/lib/use-change.ts';
import { PreviewDialog, type ChangeWording } from './preview-dialog.tsx';

export interface ChangeDialogProps<Result> extends ChangeWording {
  change: Change<Result>;
  onDone?: (result: Result) => void;
  onRefused?: (error: unknown) => void;
  onClose: () => void;
  /** What the server's preview cannot say. */
  children?: ReactNode;
}

/** Asks before a change of money, showing the server's own figures. */
export function ChangeDialog<Result>({
  change,
  done,
  onDone,
  onRefused,
  onClose,
  ...dialog
}: ChangeDialogProps<Result>): ReactNode {
  const confirmation = useChange(
    change,
    (result) => {
      toast(done);
      onClose();
      onDone?.(result);
    },
    onRefused,
  );
  return (
    <PreviewDialog
      cancelLabel="Go Back"
      {...dialog}
      confirmation={confirmation}
      failure={confirmation.refusal ? messageOf(confirmation.refusal) : undefined}
      onSubmit={(event) => {
        event.preventDefault();
        confirmation.confirm();
      }}
      onClose={onClose}
    />
  );
}
