import type { Deposit } from '@contract/billing/deposits.ts';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { messageOf } from '@/lib/api-error.ts';
import { useZodForm } from '@/lib/form.ts';
import { toastFailure } from '@/lib/toast.ts';
import { typedHundredths } from '@/lib/typed-fields.ts';
import { useMay } from '@/lib/use-may.ts';
import { Button } from '@/ui/button.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { FormDialog } from '@/ui/form-dialog.tsx';
import { PrintButton } from '@/ui/print-button.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { useUpdateDeposit } from './api/use-update-deposit.ts';
import { typedSlip } from './typed-slip.ts';

const slipForm = z.object({ slipCents: typedSlip });

function SlipDialog({ deposit, onClose }: { deposit: Deposit; onClose: () => void }): ReactNode {
  const update = useUpdateDeposit(deposit.id);
  const { field, submit, isSubmitting, failure } = useZodForm(slipForm, {
    slipCents: deposit.slipCents ? typedHundredths(deposit.slipCents) : '',
  });
  return (
    <FormDialog
      title="The bank's slip"
      submitLabel="Save"
      busy={isSubmitting}
      failure={failure}
      onSubmit={submit((slip) => update.mutateAsync(slip).then(onClose))}
      onClose={onClose}
    >
      <TextField
        label="Slip Total ($)"
        inputMode="decimal"
        autoComplete="off"
        {...field('slipCents')}
      />
    </FormDialog>
  );
}

export function DepositActions({ deposit }: { deposit: Deposit }): ReactNode {
  const { isFinished } = deposit;
  const mayEnter = useMay()('payments');
  const update = useUpdateDeposit(deposit.id);
  const onError = (error: Error): void => toastFailure('Not Saved', messageOf(error));

  return (
    <>
      {mayEnter && !isFinished && (
        <DialogButton label="Edit Slip">
          {(close) => <SlipDialog deposit={deposit} onClose={close} />}
        </DialogButton>
      )}
      {mayEnter && (
        <Button
          variant={isFinished ? 'secondary' : 'primary'}
          size="sm"
          busy={update.isPending}
          onClick={() => update.mutate({ isFinished: !isFinished }, { onError })}
        >
          {isFinished ? 'Reopen' : 'Finish Deposit'}
        </Button>
      )}
      <PrintButton variant={isFinished ? 'primary' : 'secondary'} size="sm" />
    </>
  );
}
