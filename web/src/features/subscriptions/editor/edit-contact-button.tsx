import { updateContact } from '@contract/subscriptions/customers.ts';
import type { Subscription } from '@contract/subscriptions/subscriptions.ts';
import type { ReactNode } from 'react';
import { ContactFields } from '@/ui/contact-fields.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { SharedEditDialog } from '@/ui/shared-edit-dialog.tsx';
import { useSaveContact } from './api/use-save-contact.ts';

export function EditContactButton({ subscription }: { subscription: Subscription }): ReactNode {
  const { firstName, lastName, email, phone, version } = subscription;
  const save = useSaveContact(subscription.id);
  return (
    <DialogButton label="Edit Contact" needs="customers">
      {(close) => (
        <SharedEditDialog
          title="Edit Contact"
          schema={updateContact.body}
          stored={{ firstName, lastName, email: email ?? '', phone: phone ?? '', version }}
          save={save.mutateAsync}
          onClose={close}
        >
          {({ field }) => (
            <ContactFields
              field={field}
              emailHint="Whoever has this address can sign in and see the gate code."
            />
          )}
        </SharedEditDialog>
      )}
    </DialogButton>
  );
}
