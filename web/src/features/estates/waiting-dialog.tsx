import { waitingForm } from '@contract/estates/waiting-list.ts';
import type { ReactNode } from 'react';
import { useZodForm } from '@/lib/form.ts';
import { FormDialog } from '@/ui/form-dialog.tsx';
import { TextArea } from '@/ui/text-area.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { useJoinWaitingList } from './api/use-join-waiting-list.ts';

export function WaitingDialog({ onClose }: { onClose: () => void }): ReactNode {
  const join = useJoinWaitingList();
  const { field, submit, isSubmitting, failure } = useZodForm(waitingForm, {
    estate: '',
    name: '',
    email: '',
    phone: '',
    note: '',
  });

  return (
    <FormDialog
      title="Join the Waiting List"
      submitLabel="Leave My Name"
      busy={isSubmitting}
      failure={failure}
      onSubmit={submit((values) => join.mutateAsync(values).then(onClose))}
      onClose={onClose}
    >
      <div className="grid gap-x-3 gap-y-4 sm:grid-cols-2">
        <TextField label="Estate" autoComplete="off" {...field('estate')} />
        <TextField label="Your name" autoComplete="name" {...field('name')} />
        <TextField label="Email" type="email" autoComplete="email" {...field('email')} />
        <TextField label="Or phone" type="tel" autoComplete="tel" {...field('phone')} />
      </div>
      <TextArea
        label="Anything to add? (optional)"
        hint="We use your details only to tell you about service there."
        rows={2}
        {...field('note')}
      />
    </FormDialog>
  );
}
