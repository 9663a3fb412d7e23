import { blankable } from '@contract/fields.ts';
import { settingsForm } from '@contract/settings/settings.ts';
import type { Business } from '@contract/site/site.ts';
import { GRACE_DAYS } from '@domain/deadlines.ts';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { hundredthsField, typedHundredths } from '@/lib/typed-fields.ts';
import { useSharedForm } from '@/lib/use-shared-form.ts';
import { Button } from '@/ui/button.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { TheirChanges } from '@/ui/their-changes.tsx';
import { useSaveSettings } from './api/use-save-settings.ts';

const { feeBasisPoints, feeFixedCents, lateFeeCents } = settingsForm.shape;
const fees = z.object({
  feeBasisPoints: hundredthsField(feeBasisPoints, 'Must be from 0 to 20'),
  feeFixedCents: hundredthsField(feeFixedCents),
  lateFeeCents: hundredthsField(lateFeeCents),
  checkoutPriceCents: blankable(hundredthsField(settingsForm.shape.checkoutPriceCents)),
});

export function FeesForm({ business }: { business: Business }): ReactNode {
  const save = useSaveSettings();
  const { field, submitEdit, isSubmitting, meanwhile } = useSharedForm(fees, {
    feeBasisPoints: String(business.feeBasisPoints / 100),
    feeFixedCents: typedHundredths(business.feeFixedCents),
    lateFeeCents: typedHundredths(business.lateFeeCents),
    checkoutPriceCents:
      business.checkoutPriceCents === null ? '' : typedHundredths(business.checkoutPriceCents),
  });

  return (
    <form
      noValidate
      className="space-y-4"
      onSubmit={submitEdit(({ changes }) => save.mutateAsync(changes))}
    >
      <TheirChanges {...meanwhile} />
      <div className="grid grid-cols-2 gap-x-3 gap-y-1.5">
        <TextField label="Card Fee (%)" inputMode="decimal" {...field('feeBasisPoints')} />
        <TextField label="Plus ($)" inputMode="decimal" {...field('feeFixedCents')} />
        <p className="col-span-full text-sm text-ink-600">
          A lower fee applies to everyone, a higher one only to new signups. Card networks limit
          what you may add.
        </p>
      </div>
      <TextField
        label="Late Fee ($)"
        inputMode="decimal"
        hint={`Added once to a statement more than ${GRACE_DAYS} days late.`}
        {...field('lateFeeCents')}
      />
      <TextField
        label="Checkout Pickup ($)"
        inputMode="decimal"
        hint="For a rental calendar that a customer adds. Leave it empty to agree each property's price yourself."
        {...field('checkoutPriceCents')}
      />
      <Button type="submit" busy={isSubmitting} busyLabel="Saving...">
        Save Fees
      </Button>
    </form>
  );
}
