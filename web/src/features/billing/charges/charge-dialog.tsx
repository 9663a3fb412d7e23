import type { Billing } from '@contract/billing/billing.ts';
import { addCharge, chargeForm } from '@contract/billing/charges.ts';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { z } from 'zod';
import { changeOf } from '@/lib/change.ts';
import { useZodForm } from '@/lib/form.ts';
import { hundredthsField } from '@/lib/typed-fields.ts';
import { useOnceKey } from '@/lib/use-once-key.ts';
import { ChangeFormDialog } from '@/ui/change-form-dialog.tsx';
import { Checkbox } from '@/ui/checkbox.tsx';
import { FieldGroup } from '@/ui/field-group.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { AmountField } from '../amount-field.tsx';

const typedCharge = chargeForm
  .extend({
    kind: z.enum(['charge', 'credit']),
    amountCents: hundredthsField(chargeForm.shape.amountCents),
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
  const form = useZodForm(typedCharge, {
    kind: 'charge',
    description: '',
    amountCents: '',
    onceKey: useOnceKey(),
  });
  const isCredit = useWatch({ control: form.form.control, name: 'kind' }) === 'credit';

  return (
    <ChangeFormDialog
      title="Add a Charge or Credit"
      confirmLabel={billing.nextCharge ? 'Add to Next Invoice' : 'Add to Account'}
      done={{ title: isCredit ? 'Credit Added' : 'Charge Added' }}
      form={form}
      toChange={(body) => changeOf(addCharge, { params: { id: billing.subscriptionId }, body })}
      onClose={onClose}
    >
      {(field) => (
        <>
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
          <AmountField {...field('amountCents')} />
        </>
      )}
    </ChangeFormDialog>
  );
}
