import type { ReactNode } from 'react';
import { AccountList } from '@/features/accounts/account-list.tsx';
import { NewClientJobButton } from '@/features/billing/one-off/new-client-job-button.tsx';
import { PageTitle } from '@/ui/page-title.tsx';
import { AddCustomerButton } from './add-customer-button.tsx';

export function AccountsPage(): ReactNode {
  return (
    <>
      <PageTitle
        title="Accounts"
        description="Who pays. An account gets one statement for all its properties."
        actions={
          <>
            <NewClientJobButton />
            <AddCustomerButton />
          </>
        }
      />
      <AccountList />
    </>
  );
}
