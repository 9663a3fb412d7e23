import type { Permission } from '@contract/permissions.ts';
import { useState, type ReactNode } from 'react';
import { useMay } from '@/lib/use-may.ts';
import { Button, type ButtonProps } from './button.tsx';

interface DialogButtonProps extends Omit<ButtonProps, 'children'> {
  label: ReactNode;
  /** Staff without this permission are not shown the button. */
  needs?: Permission;
  /** Draws the dialog, afresh at each opening. */
  children: (close: () => void) => ReactNode;
}

export function DialogButton({ label, needs, children, ...button }: DialogButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  if (!useMay()(needs)) return null;
  return (
    <>
      <Button
        variant="secondary"
        size="sm"
        aria-haspopup="dialog"
        {...button}
        onClick={() => setOpen(true)}
      >
        {label}
      </Button>
      {open && children(() => setOpen(false))}
    </>
  );
}
