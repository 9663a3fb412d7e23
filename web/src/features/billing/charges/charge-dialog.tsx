import type { Billing } from '@contract/billing/billing.ts';
import { chargeForm } from '@contract/billing/charges.ts';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { useZodForm } from '@/lib/form.ts';
import { hundredthsField } from '@/lib/typed-fields.ts';
import { useOnceKey } from '@/lib/use-once-key.ts';
import { Checkbox } from '@/ui/checkbox.tsx';
import { FieldGroup } from '@/ui/field-group.tsx';
import { FormDialog } from '@/ui/form-dialog.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { useAddCharge } from './api/use-add-charge.ts';

const typedCharge = chargeForm
  .extend({
    kind: z.enum(['charge', 'credit']),
    amountCents: hundredthsField(chargeForm.shape.amountCents, 'Must be from 0.01 to 99,999.99'),
  })
  .transform(({ kind, amountCents, ...charge }) => ({
    ...charge,
    amountCents: kind === 'credit' ? -amountCents : amountCents,
  }));

export function ChargeDialog({
  billing,
  onClose,
}: {
  billing: Billing;
  onClose: () => void;
}): ReactNode {
  const add = useAddCharge(billing.subscriptionId);
  const { field, submit, isSubmitting, failure } = useZodForm(typedCharge, {
    kind: 'charge',
    description: '',
    amountCents: '',
    onceKey: useOnceKey(),
  });

  return (
    <FormDialog
      title="Add a Charge or Credit"
      submitLabel={billing.nextCharge ? 'Add to Next Invoice' : 'Add to Account'}
      busy={isSubmitting}
      failure={failure}
      onSubmit={submit((charge) => add.mutateAsync(charge).then(onClose))}
      onClose={onClose}
    >
      <FieldGroup label="Kind" className="flex gap-6">
        <Checkbox type="radio" label="Charge" value="charge" {...field('kind')} />
        <Checkbox type="radio" label="Credit" value="credit" {...field('kind')} />
      </FieldGroup>
      <TextField
        label="Description"
        autoComplete="off"
        hint="The customer reads this on the invoice."
        {...field('description')}
      />
      <TextField
        label="Amount ($)"
        inputMode="decimal"
        autoComplete="off"
        {...field('amountCents')}
      />
    </FormDialog>
  );
}
