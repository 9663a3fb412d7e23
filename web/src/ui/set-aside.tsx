import type { ReactNode } from 'react';
import { IsSetAside } from './dialog.tsx';

/** Hides a page and its open dialogs, and keeps what was typed in them. */
export function SetAside({ when, children }: { when: boolean; children: ReactNode }): ReactNode {
  return (
    <IsSetAside value={when}>
      <div hidden={when}>{children}</div>
    </IsSetAside>
  );
}
