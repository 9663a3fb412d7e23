import type { Permission } from '@contract/permissions.ts';
import type { ReactNode } from 'react';
import type { ButtonLook } from './button-style.ts';
import { ChangeDialog, type ChangeDialogProps } from './change-dialog.tsx';
import { DialogButton } from './dialog-button.tsx';

interface ChangeButtonProps<Result>
  extends ButtonLook, Omit<ChangeDialogProps<Result>, 'confirmLabel' | 'onClose'> {
  label: string;
  needs?: Permission;
  /** For the dialog's button, where `label` would not say enough. */
  confirmLabel?: string;
}

/** A button that opens a ChangeDialog. */
export function ChangeButton<Result>({
  label,
  confirmLabel = label,
  variant = 'secondary',
  size = 'sm',
  className,
  needs,
  ...dialog
}: ChangeButtonProps<Result>): ReactNode {
  return (
    <DialogButton label={label} needs={needs} variant={variant} size={size} className={className}>
      {(close) => <ChangeDialog {...dialog} confirmLabel={confirmLabel} onClose={close} />}
    </DialogButton>
  );
}
