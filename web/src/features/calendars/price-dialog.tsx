import type { RentalCalendar } from '@contract/calendars/calendars.ts';
import type { ReactNode } from 'react';
import { useZodForm } from '@/lib/form.ts';
import { typedHundredths } from '@/lib/typed-fields.ts';
import { FormDialog } from '@/ui/form-dialog.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { useSetPrice } from './api/use-set-price.ts';
import { typedPrice } from './typed-price.ts';

export function PriceDialog({
  calendar,
  onClose,
}: {
  calendar: RentalCalendar;
  onClose: () => void;
}): ReactNode {
  const save = useSetPrice(calendar.id);
  const { field, submit, isSubmitting, failure } = useZodForm(typedPrice, {
    priceCents: typedHundredths(calendar.priceCents),
  });
  return (
    <FormDialog
      title="Price of a Checkout Pickup"
      submitLabel="Save Price"
      busy={isSubmitting}
      failure={failure}
      onSubmit={submit((values) => save.mutateAsync(values).then(onClose))}
      onClose={onClose}
    >
      <TextField
        label="Each Pickup ($)"
        inputMode="decimal"
        autoComplete="off"
        hint="For this calendar’s checkouts to come. Agree it with the customer first: they are not mailed."
        {...field('priceCents')}
      />
    </FormDialog>
  );
}
