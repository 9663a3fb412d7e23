import type { ReactNode } from 'react';
import { ButtonLink } from '@/ui/button-link.tsx';
import { PageTitle } from '@/ui/page-title.tsx';

/** History, invoices and charges outlive a subscription, and still link to it. */
export function DeletedSubscription(): ReactNode {
  return (
    <>
      <PageTitle
        title="This subscription was deleted"
        description="Any invoices, payments and charges that it had are kept."
      />
      <ButtonLink to="/admin/billing" size="md">
        Go to Billing
      </ButtonLink>
    </>
  );
}
