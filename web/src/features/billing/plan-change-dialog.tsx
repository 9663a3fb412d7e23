import { officePlanChangeForm, type AgreedPlan, type Billing } from '@contract/billing/billing.ts';
import type { Plan } from '@contract/plans/plans.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney, priceInCents } from '@domain/money.ts';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useController, useWatch } from 'react-hook-form';
import { useZodForm } from '@/lib/form.ts';
import type { Viewer } from '@/lib/viewer.ts';
import { Callout } from '@/ui/callout.tsx';
import { Checkbox } from '@/ui/checkbox.tsx';
import { FieldGroup } from '@/ui/field-group.tsx';
import { FormDialog } from '@/ui/form-dialog.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { useChangePlans } from './api/use-change-plans.ts';

/** A plan already agreed keeps its price, and stays a choice when it is no longer offered. */
function choicesOf({ plans, planChange }: Billing, offered: Plan[]): AgreedPlan[] {
  const listed = offered.map(({ id, name, price }) => ({
    planId: id,
    name,
    priceCents: priceInCents(price),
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
  const change = useChangePlans(viewer, billing.subscriptionId);
  const { form, field, submit, isSubmitting, failure } = useZodForm(officePlanChangeForm, {
    planIds: (billing.planChange ?? billing).plans.map(({ planId }) => planId),
    monthlyPrice: '',
  });
  const { field: planField, fieldState } = useController({
    control: form.control,
    name: 'planIds',
  });
  const { value: chosen, onChange } = planField;
  const typedPrice = useWatch({ control: form.control, name: 'monthlyPrice' });
  const agreed = officePlanChangeForm.shape.monthlyPrice.safeParse(typedPrice).data;
  const choices = choicesOf(billing, offered.data ?? []);
  const summed = choices
    .filter(({ planId }) => chosen.includes(planId))
    .reduce((sum, { priceCents }) => sum + priceCents, 0);
  const monthly = agreed ? priceInCents(agreed) : summed;

  return (
    <FormDialog
      title="Change Plans"
      submitLabel="Save Plans"
      busy={isSubmitting}
      failure={failure}
      onSubmit={submit((values) => change.mutateAsync(values).then(onClose))}
      onClose={onClose}
    >
      <Loaded query={offered}>
        {() => (
          <FieldGroup label="Plans" error={fieldState.error?.message}>
            {choices.map(({ planId, name, priceCents }) => (
              <Checkbox
                key={planId}
                label={`${name}, ${formatMoney(priceCents)}/month`}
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
      {viewer === 'office' && (
        <TextField
          label="New Agreed Price ($, optional)"
          inputMode="decimal"
          autoComplete="off"
          hint="A month, for these plans together. To undo a new price, enter the old one."
          {...field('monthlyPrice')}
        />
      )}
      <div aria-live="polite">
        <Callout
          title={`${formatMoney(monthly)} a month from ${formatDate(billing.planChangeDate)}`}
        >
          {billing.billingMethod === 'card' && 'The card fee is added to that. '}
          Nothing is charged today. To undo a change of plans, choose the present plans again.
        </Callout>
      </div>
    </FormDialog>
  );
}
