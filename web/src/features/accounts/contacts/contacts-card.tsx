import type { Account } from '@contract/accounts/accounts.ts';
import type { ReactNode } from 'react';
import { Card } from '@/ui/card.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { Rows } from '@/ui/rows.tsx';
import { useContacts } from './api/use-contacts.ts';
import { ContactDialog } from './contact-dialog.tsx';
import { ContactRow } from './contact-row.tsx';

export function ContactsCard({ account }: { account: Account }): ReactNode {
  const add = (
    <DialogButton label="Add Contact" needs="customers">
      {(close) => <ContactDialog account={account} onClose={close} />}
    </DialogButton>
  );
  return (
    <Card title="Contacts" actions={add}>
      <Loaded query={useContacts(account.id)}>
        {(contacts) => (
          <Rows label="Contacts">
            {contacts.map((contact) => (
              <ContactRow
                key={contact.id}
                account={account}
                contact={contact}
                successor={contacts.find(({ id, role }) => role === 'billing' && id !== contact.id)}
              />
            ))}
          </Rows>
        )}
      </Loaded>
    </Card>
  );
}
