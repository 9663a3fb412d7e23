import type { Account } from '@contract/accounts/accounts.ts';
import { newContactForm, type Contact } from '@contract/accounts/contacts.ts';
import type { ReactNode } from 'react';
import { useController, useWatch } from 'react-hook-form';
import { useSharedForm } from '@/lib/use-shared-form.ts';
import { Checkbox } from '@/ui/checkbox.tsx';
import { ContactFields } from '@/ui/contact-fields.tsx';
import { FieldGroup } from '@/ui/field-group.tsx';
import { FormDialog } from '@/ui/form-dialog.tsx';
import { TheirChanges } from '@/ui/their-changes.tsx';
import { useSaveContact } from './api/use-save-contact.ts';
import { fullName } from './full-name.ts';

interface ContactDialogProps {
  account: Account;
  contact?: Contact;
  onClose: () => void;
}

export function ContactDialog({ account, contact, onClose }: ContactDialogProps): ReactNode {
  const save = useSaveContact(account.id, contact?.id);
  const { form, field, submitEdit, isSubmitting, failure, meanwhile } = useSharedForm(
    newContactForm,
    {
      firstName: contact?.firstName ?? '',
      lastName: contact?.lastName ?? '',
      email: contact?.email ?? '',
      phone: contact?.phone ?? '',
      role: contact?.role ?? 'site',
      subscriptionIds:
        contact?.subscriptionIds ??
        (account.properties.length === 1 ? account.subscriptionIds : []),
      invite: false,
    },
  );
  const role = useWatch({ control: form.control, name: 'role' });
  // Registered as inputs, a lone checkbox would give its value and not a list.
  const properties = useController({ control: form.control, name: 'subscriptionIds' });
  const chosen = properties.field.value ?? [];
  const { error: roleError, ...roleField } = field('role');

  return (
    <FormDialog
      title={contact ? `Edit ${fullName(contact)}` : 'Add Contact'}
      submitLabel={contact ? 'Save' : 'Add Contact'}
      busy={isSubmitting}
      failure={failure}
      onSubmit={submitEdit((edit) => save.mutateAsync(edit, { onSuccess: onClose }))}
      onClose={onClose}
    >
      <TheirChanges {...meanwhile} />
      <ContactFields
        field={field}
        emailHint="Whoever has this address can sign in and see the gate code."
      />
      <FieldGroup label="Role" error={roleError}>
        <Checkbox
          type="radio"
          value="site"
          label="Site contact: pickups, access notes and requests, and no money"
          {...roleField}
        />
        <Checkbox
          type="radio"
          value="billing"
          label="Billing contact: the whole account, and its statements by mail"
          {...roleField}
        />
      </FieldGroup>
      {role === 'site' && (
        <FieldGroup label="Properties" error={properties.fieldState.error?.message}>
          {account.properties.map(({ subscriptionId, address }) => (
            <Checkbox
              key={subscriptionId}
              name="subscriptionIds"
              value={subscriptionId}
              label={address}
              checked={chosen.includes(subscriptionId)}
              onChange={({ target }) =>
                properties.field.onChange(
                  target.checked
                    ? [...chosen, subscriptionId]
                    : chosen.filter((id) => id !== subscriptionId),
                )
              }
            />
          ))}
        </FieldGroup>
      )}
      {!contact && (
        <Checkbox
          className="border-t border-sand-200 pt-3"
          label="Mail them an invitation"
          {...field('invite')}
        />
      )}
    </FormDialog>
  );
}
