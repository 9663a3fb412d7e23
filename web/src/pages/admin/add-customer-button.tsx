import type { ReactNode } from 'react';
import { AddCustomerDialog } from '@/features/subscriptions/editor/add-customer-dialog.tsx';
import { useAllPlans } from '@/features/plans/editor/api/use-all-plans.ts';
import { useAllAreas } from '@/features/settings/api/use-all-areas.ts';
import { useSite } from '@/features/site/api/use-site.ts';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { Loaded } from '@/ui/loaded.tsx';

export function AddCustomerButton(): ReactNode {
  const queries = [useAllPlans(), useAllAreas(), useSite()] as const;
  // React Query redraws a component only for the fields that it read while rendering, so `data` is
  // read here and not in the dialog.
  const [{ data: plans }, { data: areas }, { data: site }] = queries;
  const failed = queries.find(({ isError }) => isError);

  if (failed) return <Loaded<unknown> query={failed}>{() => null}</Loaded>;
  return (
    <DialogButton label="Add Customer" variant="primary">
      {(close) =>
        plans &&
        areas &&
        site && <AddCustomerDialog plans={plans} areas={areas} today={site.today} onClose={close} />
      }
    </DialogButton>
  );
}
