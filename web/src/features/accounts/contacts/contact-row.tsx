import type { Account } from '@contract/accounts/accounts.ts';
import type { Contact } from '@contract/accounts/contacts.ts';
import { useState, type ReactNode } from 'react';
import { Badge } from '@/ui/badge.tsx';
import { EmailLink, PhoneLink } from '@/ui/contact-links.tsx';
import { IfAllowed } from '@/ui/if-allowed.tsx';
import { Menu, type MenuItem } from '@/ui/menu.tsx';
import { Row } from '@/ui/rows.tsx';
import { useInviteContact } from './api/use-invite-contact.ts';
import { ContactDialog } from './contact-dialog.tsx';
import { fullName } from './full-name.ts';
import { RemoveContactDialog } from './remove-contact-dialog.tsx';

interface ContactRowProps {
  account: Account;
  contact: Contact;
  /** The first other billing contact. Without one, this contact cannot be removed. */
  successor: Contact | undefined;
}

export function ContactRow({ account, contact, successor }: ContactRowProps): ReactNode {
  const { role, email, phone, subscriptionIds, hasSignedIn } = contact;
  const [dialog, setDialog] = useState<'edit' | 'remove'>();
  const close = (): void => setDialog(undefined);
  const invite = useInviteContact(account.id, contact.id);

  const actions: MenuItem[] = [{ label: 'Edit', onSelect: () => setDialog('edit') }];
  if (email) actions.push({ label: 'Mail an invitation', onSelect: () => invite.mutate() });
  if (successor)
    actions.push({ label: 'Remove', danger: true, onSelect: () => setDialog('remove') });

  const addresses = account.properties
    .filter(({ subscriptionId }) => subscriptionIds.includes(subscriptionId))
    .map(({ address }) => address);

  return (
    <Row
      title={
        <span className="flex flex-wrap items-center gap-x-2">
          {fullName(contact)}
          {role === 'billing' ? (
            <Badge tone="blue">Billing</Badge>
          ) : (
            <Badge tone="grey">Site</Badge>
          )}
        </span>
      }
      detail={
        <div className="flex flex-col items-start gap-0.5">
          {addresses.length > 0 && <span>{addresses.join('; ')}</span>}
          {email ? <EmailLink email={email} /> : <span>No email address</span>}
          {phone && <PhoneLink phone={phone} />}
          {email && !hasSignedIn && <span>Has not signed in yet</span>}
        </div>
      }
    >
      <IfAllowed needs="customers">
        <Menu label={`Actions for ${fullName(contact)}`} items={actions} />
      </IfAllowed>
      {dialog === 'edit' && <ContactDialog account={account} contact={contact} onClose={close} />}
      {dialog === 'remove' && successor && (
        <RemoveContactDialog
          accountId={account.id}
          contact={contact}
          successor={successor}
          onClose={close}
        />
      )}
    </Row>
  );
}
