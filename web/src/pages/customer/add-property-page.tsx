import type { ReactNode } from 'react';
import { useAreaMap } from '@/features/site/coverage/api/use-area-map.ts';
import { useOfferedPlans } from '@/features/plans/pricing/api/use-offered-plans.ts';
import { AddPropertyForm } from '@/features/billing/signup/add-property-form.tsx';
import { useSite } from '@/features/site/api/use-site.ts';
import { PageTitle } from '@/ui/page-title.tsx';
import { useProperty } from './use-property.ts';

export function AddPropertyPage(): ReactNode {
  return (
    <>
      <PageTitle
        title="Add a Property"
        description="It gets its own pickups and bill, under the sign-in that you use now."
      />
      <AddPropertyForm
        like={useProperty()}
        site={useSite().data}
        plans={useOfferedPlans()}
        areas={useAreaMap().data ?? []}
      />
    </>
  );
}
