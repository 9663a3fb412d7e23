import { setPickupPrice, type Billing } from '@contract/billing/billing.ts';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { changeOf } from '@/lib/change.ts';
import { useZodForm } from '@/lib/form.ts';
import { hundredthsField, typedHundredths } from '@/lib/typed-fields.ts';
import { ChangeFormDialog } from '@/ui/change-form-dialog.tsx';
import { TextField } from '@/ui/text-field.tsx';

const typedPrice = z.object({
  priceCents: hundredthsField(setPickupPrice.body.shape.priceCents),
});

export function PickupPriceDialog({
  billing,
  onClose,
}: {
  billing: Billing;
  onClose: () => void;
}): ReactNode {
  const [present] = billing.plans.flatMap(({ pickupPriceCents }) => pickupPriceCents ?? []);
  const form = useZodForm(typedPrice, {
    priceCents: present === undefined ? '' : typedHundredths(present),
  });
  return (
    <ChangeFormDialog
      title="Price of a Pickup on Call"
      confirmLabel="Save Price"
      done={{ title: 'Price Updated' }}
      form={form}
      toChange={(body) =>
        changeOf(setPickupPrice, { params: { id: billing.subscriptionId }, body })
      }
      onClose={onClose}
    >
      {(field) => (
        <TextField
          label="Each Pickup ($)"
          inputMode="decimal"
          autoComplete="off"
          {...field('priceCents')}
        />
      )}
    </ChangeFormDialog>
  );
}
