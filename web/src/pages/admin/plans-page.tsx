import { useState, type ReactNode } from 'react';
import { useAllPlans } from '@/features/plans/editor/api/use-all-plans.ts';
import { PlanCard } from '@/features/plans/editor/plan-card.tsx';
import { PlanForm } from '@/features/plans/editor/plan-form.tsx';
import { PlanOrderDialog } from '@/features/plans/editor/plan-order-dialog.tsx';
import { ButtonLink } from '@/ui/button-link.tsx';
import { Columns, Stack } from '@/ui/columns.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { EmptyState } from '@/ui/empty-state.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { PageTitle } from '@/ui/page-title.tsx';

export function PlansPage(): ReactNode {
  const query = useAllPlans();
  const [editingId, setEditingId] = useState<string>();
  const editing = query.data?.find(({ id }) => id === editingId);

  return (
    <>
      <PageTitle
        title="Pricing Plans"
        description="A new name or price is for new signups. Subscribers keep what they agreed to."
        actions={
          <>
            {query.data && (
              <DialogButton label="Change Order">
                {(close) => <PlanOrderDialog plans={query.data} onClose={close} />}
              </DialogButton>
            )}
            <ButtonLink to="/admin/price-rises">Raise Prices</ButtonLink>
          </>
        }
      />
      <Columns>
        <Stack>
          <Loaded query={query}>
            {(plans) =>
              plans.length === 0 ? (
                <EmptyState>No plans yet.</EmptyState>
              ) : (
                plans.map((plan) => (
                  <PlanCard key={plan.id} plan={plan} onEdit={() => setEditingId(plan.id)} />
                ))
              )
            }
          </Loaded>
        </Stack>
        <PlanForm key={editing?.id} plan={editing} onDone={() => setEditingId(undefined)} />
      </Columns>
    </>
  );
}
