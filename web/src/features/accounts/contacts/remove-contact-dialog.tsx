import type { Contact } from '@contract/accounts/contacts.ts';
import type { ReactNode } from 'react';
import { ConfirmDialog } from '@/ui/confirm-dialog.tsx';
import { useRemoveContact } from './api/use-remove-contact.ts';
import { fullName } from './full-name.ts';

interface RemoveContactDialogProps {
  accountId: string;
  contact: Contact;
  successor: Contact;
  onClose: () => void;
}

export function RemoveContactDialog({
  accountId,
  contact,
  successor,
  onClose,
}: RemoveContactDialogProps): ReactNode {
  const remove = useRemoveContact(accountId, contact.id);
  return (
    <ConfirmDialog
      title={`Remove ${fullName(contact)}?`}
      confirmLabel="Remove"
      danger
      busy={remove.isPending}
      error={remove.error}
      onConfirm={() => remove.mutate(undefined, { onSuccess: onClose })}
      onClose={onClose}
    >
      <p>
        They lose access at once, and get no more mail about this account. They may still know a
        gate code.
      </p>
      {contact.namedOn.length > 0 && (
        <p className="wrap-anywhere">
          {fullName(successor)} is named in their place on {contact.namedOn.join('; ')}.
        </p>
      )}
      {contact.role === 'billing' && contact.email && (
        <p>
          Links to pay in earlier mail stop working, for every contact. The next statement has a new
          one.
        </p>
      )}
    </ConfirmDialog>
  );
}
