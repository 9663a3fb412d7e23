import { onCallForm, type OnCallDay } from '@contract/requests/on-call.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { useZodForm } from '@/lib/form.ts';
import { FormDialog } from '@/ui/form-dialog.tsx';
import { SelectField } from '@/ui/select-field.tsx';
import { TextArea } from '@/ui/text-area.tsx';
import { useBookOnCall } from './api/use-book-on-call.ts';

interface BookDialogProps {
  subscriptionId: string;
  days: OnCallDay[];
  onClose: () => void;
}

export function BookDialog({ subscriptionId, days, onClose }: BookDialogProps): ReactNode {
  const book = useBookOnCall();
  const { field, submit, isSubmitting, failure } = useZodForm(onCallForm, {
    date: days[0]?.date,
    details: '',
  });
  const send = submit(async (values) => {
    const priceCents = days.find(({ date }) => date === values.date)?.priceCents ?? 0;
    await book.mutateAsync({ ...values, subscriptionId, priceCents });
    onClose();
  });

  return (
    <FormDialog
      title="Book a Pickup"
      submitLabel="Book Pickup"
      busy={isSubmitting}
      failure={failure}
      onSubmit={send}
      onClose={onClose}
    >
      <SelectField
        label="Day"
        hint="The truck is in your area on these days. For another, ask for an extra pickup under Requests."
        {...field('date')}
      >
        {days.map(({ date, priceCents }) => (
          <option key={date} value={date}>
            {formatDate(date, 'day')}: {formatMoney(priceCents)}
          </option>
        ))}
      </SelectField>
      <TextArea label="For the driver (optional)" rows={2} {...field('details')} />
      <p className="text-sm text-ink-600">
        The price goes on your next statement. You can cancel until the day before.
      </p>
    </FormDialog>
  );
}
