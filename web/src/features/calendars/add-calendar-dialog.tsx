import { calendarAddress } from '@contract/calendars/calendars.ts';
import { blankable } from '@contract/fields.ts';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { hasCode } from '@/lib/api-error.ts';
import { useZodForm } from '@/lib/form.ts';
import { useMay } from '@/lib/use-may.ts';
import type { Viewer } from '@/lib/viewer.ts';
import { FormDialog } from '@/ui/form-dialog.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { useAddCalendar } from './api/use-add-calendar.ts';
import { usePreviewCalendar } from './api/use-preview-calendar.ts';
import { FoundCheckouts } from './found-checkouts.tsx';
import { typedPrice } from './typed-price.ts';

const typedCalendar = calendarAddress.extend({
  priceCents: blankable(typedPrice.shape.priceCents).transform((cents) => cents ?? undefined),
});

interface AddCalendarDialogProps {
  viewer: Viewer;
  subscriptionId: string;
  onClose: () => void;
}

export function AddCalendarDialog({
  viewer,
  subscriptionId,
  onClose,
}: AddCalendarDialogProps): ReactNode {
  const find = usePreviewCalendar(viewer, subscriptionId);
  const add = useAddCalendar(viewer, subscriptionId);
  const may = useMay();
  const { form, field, submit, isSubmitting, failure } = useZodForm(typedCalendar, {
    url: '',
    ...(viewer === 'office' && may('prices') && { priceCents: '' }),
  });
  const typed = typedCalendar.safeParse(useWatch({ control: form.control })).data;
  const isAsTyped =
    typed?.url === find.variables?.url && typed?.priceCents === find.variables?.priceCents;
  const preview = isAsTyped ? find.data : undefined;

  const send = submit(async (values) => {
    if (!preview) {
      await find.mutateAsync(values);
      return;
    }
    try {
      await add.mutateAsync({ ...values, shown: preview.shown });
    } catch (error) {
      if (hasCode(error, 'figures_changed')) await find.mutateAsync(values);
      throw error;
    }
    onClose();
  });

  return (
    <FormDialog
      title="Add a Rental Calendar"
      submitLabel={preview ? 'Save Calendar' : 'Find Checkouts'}
      busy={isSubmitting}
      failure={failure}
      onSubmit={send}
      onClose={onClose}
    >
      <TextField
        label="Calendar address"
        inputMode="url"
        autoComplete="off"
        spellCheck={false}
        hint="The link that Airbnb, Vrbo, Booking.com or your booking software gives for exporting the calendar (iCal). We keep the checkout days, and no guest’s name."
        {...field('url')}
      />
      {viewer === 'office' && may('prices') && (
        <TextField
          label="Each Pickup ($, optional)"
          hint="Empty: this property’s usual price, or else the one in Settings."
          inputMode="decimal"
          autoComplete="off"
          {...field('priceCents')}
        />
      )}
      <div aria-live="polite" className="space-y-4 empty:hidden">
        {preview && <FoundCheckouts preview={preview} />}
      </div>
    </FormDialog>
  );
}
