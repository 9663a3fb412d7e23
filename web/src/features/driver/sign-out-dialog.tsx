import type { ReactNode } from 'react';
import { plural } from '@/lib/plural.ts';
import { staffSession } from '@/lib/session.ts';
import { Callout } from '@/ui/callout.tsx';
import { ConfirmDialog } from '@/ui/confirm-dialog.tsx';

export function SignOutDialog({
  unsent,
  onClose,
}: {
  unsent: number;
  onClose: () => void;
}): ReactNode {
  return (
    <ConfirmDialog
      title="Log out?"
      confirmLabel="Log Out"
      cancelLabel="Stay"
      danger={unsent > 0}
      onConfirm={() => void staffSession.signOut()}
      onClose={onClose}
    >
      {unsent > 0 && (
        <Callout tone="danger" title={`${plural(unsent, 'tap')} not sent yet`}>
          The office gets nothing more until you log in again on this phone.
        </Callout>
      )}
      <p>Your stops and their gate codes are wiped from this phone. Logging in needs signal.</p>
    </ConfirmDialog>
  );
}
