import {
  changeOwnPlans,
  changePlans,
  officePlanChangeForm,
  type AgreedPlan,
  type Billing,
} from '@contract/billing/billing.ts';
import type { Plan } from '@contract/plans/plans.ts';
import { priceInCents } from '@domain/money.ts';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { changeOf } from '@/lib/change.ts';
import { useZodForm } from '@/lib/form.ts';
import { useMay } from '@/lib/use-may.ts';
import type { Viewer } from '@/lib/viewer.ts';
import { ChangeFormDialog } from '@/ui/change-form-dialog.tsx';
import { Checkbox } from '@/ui/checkbox.tsx';
import { FieldGroup } from '@/ui/field-group.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { agreedPrices } from './agreed-prices.ts';

/** A plan already agreed keeps its price, and stays a choice when it is no longer offered. */
function choicesOf({ plans, planChange }: Billing, offered: Plan[]): AgreedPlan[] {
  const listed = offered
    .filter(({ isActive }) => isActive)
    .map(({ id, name, price, pickupsPerWeek, pickupPrice }) => ({
      planId: id,
      name,
      priceCents: priceInCents(price),
      pickupsPerWeek,
      pickupPriceCents: pickupPrice === null ? null : priceInCents(pickupPrice),
    }));
  const kept = plans.map((plan) => ({
    ...plan,
    priceCents: plan.nextPriceCents ?? plan.priceCents,
  }));
  const all = [...listed, ...kept, ...(planChange?.plans ?? [])];
  return [...new Map(all.map((plan) => [plan.planId, plan])).values()];
}

interface PlanChangeDialogProps {
  viewer: Viewer;
  billing: Billing;
  offered: UseQueryResult<Plan[]>;
  onClose: () => void;
}

export function PlanChangeDialog({
  viewer,
  billing,
  offered,
  onClose,
}: PlanChangeDialogProps): ReactNode {
  const { subscriptionId } = billing;
  const may = useMay();
  const form = useZodForm(officePlanChangeForm, {
    planIds: (billing.planChange ?? billing).plans.map(({ planId }) => planId),
    monthlyPrice: '',
    isCorrection: false,
  });
  const {
    field: { value: chosen, onChange },
    fieldState,
  } = useController({ control: form.form.control, name: 'planIds' });

  return (
    <ChangeFormDialog
      title="Change Plans"
      confirmLabel="Save Plans"
      done={{ title: 'Plans Updated' }}
      form={form}
      toChange={(body) =>
        viewer === 'office'
          ? changeOf(changePlans, { params: { id: subscriptionId }, body })
          : changeOf(changeOwnPlans, { body: { subscriptionId, planIds: body.planIds } })
      }
      onClose={onClose}
    >
      {(field) => (
        <>
          <Loaded query={offered}>
            {(plans) => (
              <FieldGroup label="Plans" error={fieldState.error?.message}>
                {choicesOf(billing, plans).map(({ planId, ...plan }) => (
                  <Checkbox
                    key={planId}
                    label={`${plan.name}, ${agreedPrices(plan)}`}
                    checked={chosen.includes(planId)}
                    onChange={({ target }) =>
                      onChange(
                        target.checked ? [...chosen, planId] : chosen.filter((id) => id !== planId),
                      )
                    }
                  />
                ))}
              </FieldGroup>
            )}
          </Loaded>
          {billing.planChange && (
            <p className="text-sm text-ink-600">
              To undo the coming change of plans, choose the present plans again.
            </p>
          )}
          {viewer === 'office' && may('prices') && (
            <TextField
              label="New Agreed Price ($, optional)"
              inputMode="decimal"
              autoComplete="off"
              hint="A month, for these plans together. To undo a new price, enter the old one."
              {...field('monthlyPrice')}
            />
          )}
          {viewer === 'office' && (
            <Checkbox label="This is a correction: tell nobody" {...field('isCorrection')} />
          )}
        </>
      )}
    </ChangeFormDialog>
  );
}
