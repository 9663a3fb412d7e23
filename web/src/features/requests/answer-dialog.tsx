import { answerForm, type OfficeRequest } from '@contract/requests/requests.ts';
import type { IslandDate } from '@domain/island-date.ts';
import { readAmount } from '@domain/read-amount.ts';
import { REQUEST_NAMES } from '@domain/request-kinds.ts';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { hasCode } from '@/lib/api-error.ts';
import { useZodForm } from '@/lib/form.ts';
import { hundredthsField, typedHundredths } from '@/lib/typed-fields.ts';
import { Checkbox } from '@/ui/checkbox.tsx';
import { FormDialog } from '@/ui/form-dialog.tsx';
import { TextArea } from '@/ui/text-area.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { useAnswerRequest } from './api/use-answer-request.ts';
import { useSeenVersion } from './use-seen-version.ts';

const typedAnswer = answerForm.omit({ version: true }).extend({
  priceCents: hundredthsField(answerForm.shape.priceCents),
});

interface AnswerDialogProps {
  request: OfficeRequest;
  today: IslandDate | undefined;
  onClose: () => void;
}

export function AnswerDialog({ request, today, onClose }: AnswerDialogProps): ReactNode {
  const { id, kind, status, name, email } = request;
  const answer = useAnswerRequest(id);
  const version = useSeenVersion(request, answer.error);
  const isBooked = status === 'booked' || status === 'uncollected';
  const suggestedDate = request.pickupDate ?? (kind === 'missed' ? null : request.date);
  const suggestedPrice = request.priceCents ?? (kind === 'missed' ? 0 : request.agreedPriceCents);
  const { form, field, submit, isSubmitting, failure } = useZodForm(typedAnswer, {
    date: suggestedDate && today && suggestedDate >= today ? suggestedDate : '',
    priceCents: suggestedPrice === null ? '' : typedHundredths(suggestedPrice),
    isAgreed: false,
    hasTruck: false,
    reply: request.reply ?? '',
  });
  const [price, isAgreed, hasTruck, date] = useWatch({
    control: form.control,
    name: ['priceCents', 'isAgreed', 'hasTruck', 'date'],
  });
  const needsConsent =
    !isBooked && ![0, request.agreedPriceCents].some((cents) => cents === readAmount(price).value);

  return (
    <FormDialog
      title={`${REQUEST_NAMES[kind]} for ${name}`}
      submitLabel={needsConsent && !isAgreed ? 'Send Offer' : 'Book Pickup'}
      busy={isSubmitting}
      failure={failure}
      onSubmit={submit((values) => answer.mutateAsync({ ...values, version }).then(onClose))}
      onClose={onClose}
    >
      {request.details && (
        <p className="text-[0.9375rem] wrap-anywhere whitespace-pre-line text-ink-700">
          {request.details}
        </p>
      )}
      <div className="grid gap-x-3 gap-y-4 sm:grid-cols-2">
        <TextField
          label="Pickup day"
          type="date"
          min={today}
          hint={date === today ? 'If the truck has been there, it is sent back.' : undefined}
          {...field('date')}
        />
        <TextField
          label="Price ($)"
          hint={isBooked ? 'Agreed already, so it stays.' : '0 for no charge.'}
          inputMode="decimal"
          autoComplete="off"
          readOnly={isBooked}
          {...field('priceCents')}
        />
      </div>
      {(hasCode(answer.error, 'no_truck') || hasTruck) && (
        <Checkbox label="A truck will go that day all the same" {...field('hasTruck')} />
      )}
      {needsConsent && (
        <Checkbox label="The customer has already agreed to this price" {...field('isAgreed')} />
      )}
      <TextArea
        label="Message (optional)"
        hint={
          email
            ? `Mailed to ${email} with the day and price.`
            : 'They have no email, so it goes by text or onto the call list.'
        }
        {...field('reply')}
      />
    </FormDialog>
  );
}
