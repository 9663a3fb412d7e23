import { jobAccountForm } from '@contract/billing/one-off-jobs.ts';
import type { OfficeRequest } from '@contract/requests/requests.ts';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useZodForm } from '@/lib/form.ts';
import { useMay } from '@/lib/use-may.ts';
import { useOnceKey } from '@/lib/use-once-key.ts';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { FormDialog } from '@/ui/form-dialog.tsx';
import { TextArea } from '@/ui/text-area.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { accountPage } from '../pages.ts';
import { useOpenJobAccount } from './api/use-open-job-account.ts';
import { JobDialog } from './job-dialog.tsx';

interface NewClientProps {
  /** Fills in the form. */
  inquiry?: Pick<OfficeRequest, 'id' | 'name' | 'company' | 'email' | 'phone'>;
}

function Steps({ inquiry, onClose }: NewClientProps & { onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  const newKey = useOnceKey();
  const { data: account, mutateAsync: openAccount } = useOpenJobAccount();
  const [firstName = '', ...otherNames] = inquiry?.name.split(' ') ?? [];
  const { field, submit, isSubmitting, failure } = useZodForm(jobAccountForm, {
    name: inquiry?.company ?? inquiry?.name ?? '',
    firstName,
    lastName: otherNames.join(' '),
    email: inquiry?.email ?? '',
    phone: inquiry?.phone ?? '',
    mailingAddress: '',
    dueDays: '30',
    onceKey: inquiry?.id ?? newKey,
  });

  if (account) {
    return (
      <JobDialog
        account={{ ...account, properties: [] }}
        onDone={() => void navigate(accountPage('office', account.id))}
        onClose={onClose}
      />
    );
  }
  return (
    <FormDialog
      title="Who is the job billed to?"
      submitLabel="Continue"
      busy={isSubmitting}
      failure={failure}
      onSubmit={submit(openAccount)}
      onClose={onClose}
    >
      <TextField
        label="Name on the Invoice"
        hint="Someone who has an account is invoiced from its page."
        autoComplete="off"
        {...field('name')}
      />
      <div className="grid grid-cols-2 gap-3">
        <TextField label="First Name" autoComplete="off" {...field('firstName')} />
        <TextField label="Last Name" autoComplete="off" {...field('lastName')} />
        <TextField
          label="Email (optional)"
          type="email"
          autoComplete="off"
          className="col-span-full"
          {...field('email')}
        />
        <TextField label="Phone (optional)" type="tel" autoComplete="off" {...field('phone')} />
        <TextField
          label="Days to Pay"
          inputMode="numeric"
          autoComplete="off"
          {...field('dueDays')}
        />
      </div>
      <TextArea label="Mailing Address (optional)" rows={2} {...field('mailingAddress')} />
    </FormDialog>
  );
}

/** For someone with no subscription: opens their account, and then invoices the job. */
export function NewClientJobButton({ inquiry }: NewClientProps): ReactNode {
  const may = useMay();
  if (!may('customers') || !may('payments')) return null;
  return (
    <DialogButton label="Invoice a Job">
      {(close) => <Steps inquiry={inquiry} onClose={close} />}
    </DialogButton>
  );
}
