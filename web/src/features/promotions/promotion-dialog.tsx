import { blankable } from '@contract/fields.ts';
import { promotionForm } from '@contract/promotions/promotions.ts';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { z } from 'zod';
import { useZodForm } from '@/lib/form.ts';
import { dayOrToday, hundredthsField, UNFINISHED_DAY } from '@/lib/typed-fields.ts';
import { DayField } from '@/ui/day-field.tsx';
import { FormDialog } from '@/ui/form-dialog.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { useCreatePromotion } from './api/use-promotions.ts';

const { amountCents, percent } = promotionForm.shape;

const typedPromotion = promotionForm.extend({
  amountCents: hundredthsField(amountCents, 'Must be from 0.01 to 1,000.00'),
  percent: blankable(
    hundredthsField(z.int().multipleOf(100), 'Must be a whole number')
      .transform((hundredths) => hundredths / 100)
      .refine((whole) => percent.safeParse(whole).success, 'Must be from 1 to 100'),
  ),
  startsOn: dayOrToday,
  endsOn: z
    .string()
    .refine((typed) => typed !== UNFINISHED_DAY, 'Finish the date, or clear it')
    .pipe(dayOrToday),
});

export function PromotionDialog({ onClose }: { onClose: () => void }): ReactNode {
  const create = useCreatePromotion();
  const { form, field, submit, isSubmitting, failure } = useZodForm(typedPromotion, {
    code: '',
    amountCents: '',
    percent: '',
    startsOn: '',
    endsOn: '',
    mostUses: '',
  });
  const hasPercent = Boolean(useWatch({ control: form.control, name: 'percent' }));

  return (
    <FormDialog
      title="New Code"
      submitLabel="Create Code"
      busy={isSubmitting}
      failure={failure}
      onSubmit={submit((values) => create.mutateAsync(values).then(onClose))}
      onClose={onClose}
    >
      <TextField
        label="Code"
        hint="Each customer can use it once."
        autoComplete="off"
        autoCapitalize="characters"
        {...field('code')}
      />
      <div className="grid gap-x-3 gap-y-4 sm:grid-cols-2">
        <TextField
          label={hasPercent ? 'Credit at Most ($)' : 'Credit ($)'}
          inputMode="decimal"
          {...field('amountCents')}
        />
        <TextField
          label="Percent of a Month"
          hint="Optional. 100 is a free month."
          inputMode="numeric"
          {...field('percent')}
        />
        <DayField label="First Day" hint="Empty for today." {...field('startsOn')} />
        <DayField label="Last Day" hint="Empty for no end." {...field('endsOn')} />
        <TextField
          label="Number of Uses"
          hint="Empty for no limit."
          inputMode="numeric"
          {...field('mostUses')}
        />
      </div>
    </FormDialog>
  );
}
