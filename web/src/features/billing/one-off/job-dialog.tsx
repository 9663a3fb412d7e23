import type { Account } from '@contract/accounts/accounts.ts';
import { invoiceJob, jobForm } from '@contract/billing/one-off-jobs.ts';
import type { ReactNode } from 'react';
import { changeOf } from '@/lib/change.ts';
import { useZodForm } from '@/lib/form.ts';
import { hundredthsField } from '@/lib/typed-fields.ts';
import { useOnceKey } from '@/lib/use-once-key.ts';
import { ChangeFormDialog } from '@/ui/change-form-dialog.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { AmountField } from '../amount-field.tsx';

const typedJob = jobForm.extend({
  amountCents: hundredthsField(jobForm.shape.amountCents),
});

interface JobDialogProps {
  account: Pick<Account, 'id' | 'name' | 'properties'>;
  onDone?: () => void;
  onClose: () => void;
}

export function JobDialog({ account, onDone, onClose }: JobDialogProps): ReactNode {
  const [first, second] = account.properties;
  const form = useZodForm(typedJob, {
    description: '',
    address: first && !second ? first.address : '',
    amountCents: '',
    onceKey: useOnceKey(),
  });
  return (
    <ChangeFormDialog
      title={`Invoice a job for ${account.name}`}
      confirmLabel="Issue Invoice"
      showsBills={false}
      done={{ title: 'Invoice Issued' }}
      form={form}
      toChange={(body) => changeOf(invoiceJob, { params: { id: account.id }, body })}
      onDone={onDone}
      onClose={onClose}
    >
      {(field) => (
        <>
          <TextField
            label="Description"
            autoComplete="off"
            hint="The customer reads this on the invoice."
            {...field('description')}
          />
          <TextField label="Where" autoComplete="off" {...field('address')} />
          <AmountField {...field('amountCents')} />
        </>
      )}
    </ChangeFormDialog>
  );
}
