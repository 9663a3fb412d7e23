import { updateContact } from '@contract/subscriptions/customers.ts';
import type { Subscription } from '@contract/subscriptions/subscriptions.ts';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ContactFields } from '@/ui/contact-fields.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { SharedEditDialog } from '@/ui/shared-edit-dialog.tsx';
import { useSaveContact } from './api/use-save-contact.ts';

interface EditContactButtonProps {
  subscription: Subscription;
  reload: UseQueryResult<Subscription>['refetch'];
}

export function EditContactButton({ subscription, reload }: EditContactButtonProps): ReactNode {
  const save = useSaveContact(subscription.id);
  return (
    <DialogButton label="Edit Contact" needs="customers">
      {(close) => (
        <SharedEditDialog
          title="Edit Contact"
          stored={subscription}
          schema={updateContact.body}
          toFields={({ firstName, lastName, email, phone, version }) => ({
            firstName,
            lastName,
            email: email ?? '',
            phone: phone ?? '',
            version,
          })}
          describe={({ firstName, lastName, email, phone, address, areaName, instructions }) => ({
            Name: `${firstName} ${lastName}`,
            Email: email,
            Phone: phone,
            Address: address,
            Area: areaName,
            Instructions: instructions,
          })}
          save={save.mutateAsync}
          reload={reload}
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
