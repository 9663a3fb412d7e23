import type { ReactNode } from 'react';
import { useAllPlans } from '@/features/plans/editor/api/use-all-plans.ts';
import { useAllAreas } from '@/features/settings/api/use-all-areas.ts';
import { SubscriptionList } from '@/features/subscriptions/subscription-list.tsx';
import { SubscriptionTable } from '@/features/subscriptions/table/subscription-table.tsx';
import { useView } from '@/features/subscriptions/table/use-view.ts';
import { ViewSwitch } from '@/features/subscriptions/table/view-switch.tsx';
import { useMay } from '@/lib/use-may.ts';
import { ButtonLink } from '@/ui/button-link.tsx';
import { PageTitle } from '@/ui/page-title.tsx';
import { AddCustomerButton } from './add-customer-button.tsx';
import { BulkActions } from './bulk-actions.tsx';

export function SubscriptionsPage(): ReactNode {
  const may = useMay();
  const [view] = useView();
  const areas = useAllAreas().data;
  const plans = useAllPlans().data;

  return (
    <>
      <PageTitle
        title="Subscriptions"
        actions={
          <>
            <ViewSwitch />
            {may('import') && <ButtonLink to="/admin/import">Import</ButtonLink>}
            <AddCustomerButton />
          </>
        }
      />
      {view === 'table' ? (
        <SubscriptionTable
          areas={areas}
          plans={plans}
          actions={(selection) => <BulkActions {...selection} />}
        />
      ) : (
        <SubscriptionList />
      )}
    </>
  );
}
