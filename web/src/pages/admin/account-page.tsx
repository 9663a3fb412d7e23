import type { ReactNode } from 'react';
import { Navigate, useParams } from 'react-router-dom';
import { useAccount } from '@/features/accounts/api/use-account.ts';
import { ContactsCard } from '@/features/accounts/contacts/contacts-card.tsx';
import { MergeDialog } from '@/features/accounts/merge-dialog.tsx';
import { PropertiesCard } from '@/features/accounts/properties-card.tsx';
import { TermsCard } from '@/features/accounts/terms-card.tsx';
import { WayOfPayingCard } from '@/features/accounts/way-of-paying-card.tsx';
import { AccountBalanceCard } from '@/features/billing/account-balance-card.tsx';
import { BillByInvoiceButton } from '@/features/billing/bill-by-invoice-button.tsx';
import { AccountChargesCard } from '@/features/billing/charges/account-charges-card.tsx';
import { AttentionCards } from '@/features/billing/charges/attention-cards.tsx';
import { useChases } from '@/features/billing/debts/api/use-chases.ts';
import { ChaseCallout } from '@/features/billing/debts/chase-callout.tsx';
import { LedgerCard } from '@/features/billing/entries/ledger-card.tsx';
import { JobDialog } from '@/features/billing/one-off/job-dialog.tsx';
import { StatementList } from '@/features/billing/statements/statement-list.tsx';
import { MailList } from '@/features/messages/mail-list.tsx';
import { DeadEndCallouts } from '@/features/messages/ways/dead-end-callouts.tsx';
import { WaysCard } from '@/features/messages/ways/ways-card.tsx';
import { BackLink } from '@/ui/back-link.tsx';
import { Card } from '@/ui/card.tsx';
import { Columns, Stack } from '@/ui/columns.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { IfAllowed } from '@/ui/if-allowed.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { PageTitle } from '@/ui/page-title.tsx';
import { AddCustomerButton } from './add-customer-button.tsx';

export function AccountPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useAccount(id);
  const chases = useChases({ accountId: id });

  // Old mail and bookmarks name accounts that have since joined another.
  if (query.data && query.data.id !== id) {
    return <Navigate to={`/admin/accounts/${query.data.id}`} replace />;
  }
  const [anySubscriptionId] = query.data?.subscriptionIds ?? [];

  return (
    <>
      <BackLink to="/admin/accounts">Accounts</BackLink>
      <Loaded query={query}>
        {(account) => (
          <>
            <PageTitle
              title={account.name}
              description={`Account ${account.number}`}
              actions={
                <>
                  <DialogButton label="Invoice a Job" needs="payments">
                    {(close) => <JobDialog account={account} onClose={close} />}
                  </DialogButton>
                  <DialogButton label="Merge Accounts" needs="customers">
                    {(close) => <MergeDialog account={account} onClose={close} />}
                  </DialogButton>
                </>
              }
            />
            <DeadEndCallouts accountId={id} />
            <ChaseCallout chase={chases.data?.[0]} />
            <Stack>
              <AttentionCards accountId={id} />
              <Columns>
                <Stack>
                  <AccountBalanceCard account={account} />
                  <PropertiesCard
                    account={account}
                    actions={<AddCustomerButton account={account} />}
                  />
                  <LedgerCard accountId={id} />
                  <IfAllowed needs="messages">
                    <Card title="Mail, Texts and Calls">
                      <MailList accountId={id} limit={5} />
                    </Card>
                  </IfAllowed>
                </Stack>
                <Stack>
                  <WayOfPayingCard
                    account={account}
                    actions={
                      account.billingMethod === 'card' &&
                      anySubscriptionId && (
                        <BillByInvoiceButton subscriptionId={anySubscriptionId} />
                      )
                    }
                  />
                  <ContactsCard account={account} />
                  <WaysCard accountId={id} />
                  <AccountChargesCard viewer="office" account={account} />
                  <TermsCard account={account} />
                  <Card title="Statements">
                    <StatementList viewer="office" accountId={id} />
                  </Card>
                </Stack>
              </Columns>
            </Stack>
          </>
        )}
      </Loaded>
    </>
  );
}
