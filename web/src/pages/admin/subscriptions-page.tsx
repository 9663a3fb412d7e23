import type { ReactNode } from 'react';
import { SubscriptionList } from '@/features/subscriptions/subscription-list.tsx';
import { ButtonLink } from '@/ui/button-link.tsx';
import { PageTitle } from '@/ui/page-title.tsx';
import { AddCustomerButton } from './add-customer-button.tsx';

export function SubscriptionsPage(): ReactNode {
  return (
    <>
      <PageTitle
        title="Subscriptions"
        actions={
          <>
            <ButtonLink to="/admin/import">Import</ButtonLink>
            <AddCustomerButton />
          </>
        }
      />
      <SubscriptionList />
    </>
  );
}
