import type { Plan } from '@contract/plans/plans.ts';
import { useState, type ReactNode } from 'react';
import { messageOf } from '@/lib/api-error.ts';
import { planPrices } from '@/lib/plan-prices.ts';
import { Button } from '@/ui/button.tsx';
import { Dialog, DialogActions } from '@/ui/dialog.tsx';
import { SortableList } from '@/ui/sortable-list.tsx';
import { useOrderPlans } from './api/use-order-plans.ts';

export function PlanOrderDialog({
  plans,
  onClose,
}: {
  plans: Plan[];
  onClose: () => void;
}): ReactNode {
  const [ordered, setOrdered] = useState(plans.filter(({ isActive }) => isActive));
  const order = useOrderPlans();
  const save = (first: Plan[]): void =>
    order.mutate(
      first.map(({ id }) => id),
      { onSuccess: onClose },
    );

  return (
    <Dialog title="Order of Plans" onClose={onClose}>
      <p className="mb-3 text-sm text-ink-700">
        As visitors and customers see them. Drag a plan, or type its position. A new plan comes
        last.
      </p>
      <SortableList
        label="Plans in order"
        items={ordered}
        idOf={({ id }) => id}
        nameOf={({ name }) => name}
        onChange={setOrdered}
      >
        {(plan) => (
          <>
            <p className="text-[0.9375rem] font-medium text-ink-900">{plan.name}</p>
            <p className="text-sm text-ink-600">{planPrices(plan).join('')}</p>
          </>
        )}
      </SortableList>
      <DialogActions failure={order.error ? messageOf(order.error) : undefined}>
        <Button variant="secondary" onClick={() => save([])}>
          Order by Price
        </Button>
        <Button busy={order.isPending} onClick={() => save(ordered)}>
          Save Order
        </Button>
      </DialogActions>
    </Dialog>
  );
}
