import type { Permission } from '@contract/permissions.ts';
import { useState, type ReactNode } from 'react';
import { useMay } from '@/lib/use-may.ts';
import { Menu } from './menu.tsx';

export interface DialogItem {
  label: string;
  danger?: boolean;
  needs?: Permission;
  /** Draws the dialog, afresh at each opening. */
  dialog: (close: () => void) => ReactNode;
}

/** A "…" menu whose items each open a dialog. With none to offer, it shows nothing. */
export function DialogMenu({
  label,
  items,
}: {
  label: string;
  items: (DialogItem | false)[];
}): ReactNode {
  const [open, setOpen] = useState<DialogItem>();
  const may = useMay();
  const offered = items.filter((item) => item !== false).filter(({ needs }) => may(needs));
  return (
    <>
      {offered.length > 0 && (
        <Menu
          label={label}
          items={offered.map((item) => ({ ...item, onSelect: () => setOpen(item) }))}
        />
      )}
      {open?.dialog(() => setOpen(undefined))}
    </>
  );
}
