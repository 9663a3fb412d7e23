import { promiseForm, type Chase } from '@contract/billing/debts.ts';
import type { ReactNode } from 'react';
import { useZodForm } from '@/lib/form.ts';
import { useMay } from '@/lib/use-may.ts';
import { ButtonLink } from '@/ui/button-link.tsx';
import { ConfirmButton } from '@/ui/confirm-button.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { FormDialog } from '@/ui/form-dialog.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { useRecordPromise, useWithdrawPromise } from './api/use-chases.ts';

function PromiseDialog({ accountId, close }: { accountId: string; close: () => void }): ReactNode {
  const { field, submit, isSubmitting, failure } = useZodForm(promiseForm, { date: '' });
  const record = useRecordPromise(accountId);
  return (
    <FormDialog
      title="A Promise to Pay"
      submitLabel="Record Promise"
      busy={isSubmitting}
      failure={failure}
      onSubmit={submit((body) => record.mutateAsync(body).then(close))}
      onClose={close}
    >
      <p>
        Until that day is over they get no reminder, warning or suspension. If they are suspended,
        pickups start again now. Late fees still fall.
      </p>
      <TextField label="Will Pay By" type="date" {...field('date')} />
    </FormDialog>
  );
}

interface ChaseActionsProps {
  accountId: string;
  chase: Chase | null;
}

export function ChaseActions({ accountId, chase }: ChaseActionsProps): ReactNode {
  const may = useMay();
  const withdraw = useWithdrawPromise(accountId);
  if (!may('payments')) return null;
  return (
    <>
      {chase?.suspendsOn && !chase.warnedOn && (
        <ButtonLink to="/admin/calls">Open the Call List</ButtonLink>
      )}
      {chase?.promisedOn ? (
        <ConfirmButton label="Withdraw Promise" title="Withdraw the promise?" action={withdraw}>
          The ladder goes on from tomorrow.
        </ConfirmButton>
      ) : (
        <DialogButton label="Promise to Pay">
          {(close) => <PromiseDialog accountId={accountId} close={close} />}
        </DialogButton>
      )}
    </>
  );
}
