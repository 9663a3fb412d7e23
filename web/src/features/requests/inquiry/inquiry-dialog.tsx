import { inquiryForm } from '@contract/requests/inquiries.ts';
import type { ReactNode } from 'react';
import { useZodForm } from '@/lib/form.ts';
import { FormDialog } from '@/ui/form-dialog.tsx';
import { TextArea } from '@/ui/text-area.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { useSendInquiry } from './api/use-send-inquiry.ts';

export function InquiryDialog({ onClose }: { onClose: () => void }): ReactNode {
  const send = useSendInquiry();
  const { field, submit, isSubmitting, failure } = useZodForm(inquiryForm, {
    name: '',
    company: '',
    email: '',
    phone: '',
    details: '',
  });

  return (
    <FormDialog
      title="Ask About Commercial Service"
      submitLabel="Send Inquiry"
      busy={isSubmitting}
      failure={failure}
      onSubmit={submit((values) => send.mutateAsync(values).then(onClose))}
      onClose={onClose}
    >
      <div className="grid gap-x-3 gap-y-4 sm:grid-cols-2">
        <TextField label="Your name" autoComplete="name" {...field('name')} />
        <TextField label="Business (optional)" autoComplete="organization" {...field('company')} />
        <TextField label="Email" type="email" autoComplete="email" {...field('email')} />
        <TextField label="Phone (optional)" type="tel" autoComplete="tel" {...field('phone')} />
      </div>
      <TextArea
        label="What do you need?"
        hint="Where you are, how much there is and how often."
        rows={4}
        {...field('details')}
      />
    </FormDialog>
  );
}
