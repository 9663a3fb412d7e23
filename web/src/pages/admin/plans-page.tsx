import type { Plan } from '@contract/plans/plans.ts';
import { useState, type ReactNode } from 'react';
import { useAllPlans } from '@/features/plans/editor/api/use-all-plans.ts';
import { PlanCard } from '@/features/plans/editor/plan-card.tsx';
import { PlanForm } from '@/features/plans/editor/plan-form.tsx';
import { ButtonLink } from '@/ui/button-link.tsx';
import { Columns, Stack } from '@/ui/columns.tsx';
import { EmptyState } from '@/ui/empty-state.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { PageTitle } from '@/ui/page-title.tsx';

export function PlansPage(): ReactNode {
  const [editing, setEditing] = useState<Plan>();

  return (
    <>
      <PageTitle
        title="Pricing Plans"
        description="A new name or price is for new signups. Subscribers keep what they agreed to."
        actions={<ButtonLink to="/admin/price-rises">Raise Prices</ButtonLink>}
      />
      <Columns>
        <Stack>
          <Loaded query={useAllPlans()}>
            {(plans) =>
              plans.length === 0 ? (
                <EmptyState>No plans yet.</EmptyState>
              ) : (
                plans.map((plan) => (
                  <PlanCard key={plan.id} plan={plan} onEdit={() => setEditing(plan)} />
                ))
              )
            }
          </Loaded>
        </Stack>
        <PlanForm key={editing?.id} plan={editing} onDone={() => setEditing(undefined)} />
      </Columns>
    </>
  );
}
