import { closeForm, type OfficeRequest } from '@contract/requests/requests.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { useZodForm } from '@/lib/form.ts';
import { FormDialog } from '@/ui/form-dialog.tsx';
import { TextArea } from '@/ui/text-area.tsx';
import { useCloseRequest } from './api/use-close-request.ts';
import { useSeenVersion } from './use-seen-version.ts';

const typedClosing = closeForm.omit({ version: true });

function effectOf({ kind, status, priceCents }: OfficeRequest): string {
  if (kind === 'commercial')
    return 'Write a reply, or leave it empty if you have answered another way.';
  if (status !== 'booked' && status !== 'uncollected')
    return 'No pickup is booked and nothing is charged. The customer is told.';
  const money = priceCents
    ? ` The ${formatMoney(priceCents)} is dropped, or credited back if it was already invoiced.`
    : '';
  return `The pickup is cancelled and the customer is told.${money}`;
}

export function CloseDialog({
  request,
  onClose,
}: {
  request: OfficeRequest;
  onClose: () => void;
}): ReactNode {
  const { id, kind, name, email } = request;
  const close = useCloseRequest(id);
  const version = useSeenVersion(request, close.error);
  const { field, submit, isSubmitting, failure } = useZodForm(typedClosing, { reply: '' });

  return (
    <FormDialog
      title={kind === 'commercial' ? `Reply to ${name}` : `Close the Request from ${name}`}
      submitLabel={kind === 'commercial' ? 'Send and Close' : 'Close Request'}
      busy={isSubmitting}
      failure={failure}
      onSubmit={submit((values) => close.mutateAsync({ ...values, version }).then(onClose))}
      onClose={onClose}
    >
      <p className="text-[0.9375rem] text-ink-800">{effectOf(request)}</p>
      <TextArea
        label="Message (optional)"
        hint={
          email
            ? `Mailed to ${email}.`
            : 'They have no email, so it goes by text or onto the call list.'
        }
        rows={4}
        {...field('reply')}
      />
    </FormDialog>
  );
}
