import type { Permission } from '@contract/permissions.ts';
import type { UseMutationResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { ButtonLook } from './button-style.ts';
import { ConfirmDialog } from './confirm-dialog.tsx';
import { DialogButton } from './dialog-button.tsx';

interface ConfirmButtonProps extends ButtonLook {
  label: string;
  needs?: Permission;
  /** For the dialog's button, where `label` would not say enough. */
  confirmLabel?: string;
  danger?: boolean;
  /** The dialog's question. */
  title: string;
  action: UseMutationResult<unknown, Error, void>;
  /** What will happen. */
  children: ReactNode;
}

/** A button that asks first. If the action fails, the dialog stays open and says why. */
export function ConfirmButton({
  label,
  confirmLabel = label,
  danger,
  title,
  action,
  children,
  ...look
}: ConfirmButtonProps): ReactNode {
  return (
    <DialogButton label={label} {...look}>
      {(close) => (
        <ConfirmDialog
          title={title}
          confirmLabel={confirmLabel}
          cancelLabel="Go Back"
          danger={danger}
          busy={action.isPending}
          error={action.error}
          onConfirm={() => action.mutate(undefined, { onSuccess: close })}
          onClose={() => {
            action.reset();
            close();
          }}
        >
          <p className="wrap-anywhere">{children}</p>
        </ConfirmDialog>
      )}
    </DialogButton>
  );
}
