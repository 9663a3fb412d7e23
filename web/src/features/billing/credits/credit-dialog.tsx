import type { Account } from '@contract/accounts/accounts.ts';
import { addCredit, creditForm, writeOff } from '@contract/billing/credits.ts';
import type { ReactNode } from 'react';
import { changeOf } from '@/lib/change.ts';
import { useZodForm } from '@/lib/form.ts';
import { typedHundredths } from '@/lib/typed-fields.ts';
import { useOnceKey } from '@/lib/use-once-key.ts';
import { ChangeFormDialog } from '@/ui/change-form-dialog.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { AmountField, typedAmount } from '../amount-field.tsx';

const typedCredit = creditForm.extend({ amountCents: typedAmount });

const KINDS = {
  credit: {
    endpoint: addCredit,
    wording: {
      title: 'Give a Credit',
      confirmLabel: 'Give Credit',
      done: { title: 'Credit Given' },
    },
    explanation: 'It lowers the balance at once. For money that you received, record a payment.',
  },
  'write-off': {
    endpoint: writeOff,
    wording: {
      title: 'Write Off a Debt',
      confirmLabel: 'Write Off',
      done: { title: 'Written Off' },
    },
    explanation:
      'For a debt that you do not expect to collect. If they pay after all, take it back.',
  },
};

interface CreditDialogProps {
  kind: keyof typeof KINDS;
  account: Pick<Account, 'id' | 'balanceCents'>;
  onClose: () => void;
}

export function CreditDialog({ kind, account, onClose }: CreditDialogProps): ReactNode {
  const { endpoint, wording, explanation } = KINDS[kind];
  const form = useZodForm(typedCredit, {
    amountCents: kind === 'write-off' ? typedHundredths(account.balanceCents) : '',
    description: '',
    onceKey: useOnceKey(),
  });

  return (
    <ChangeFormDialog
      {...wording}
      danger={kind === 'write-off'}
      showsBills={false}
      form={form}
      toChange={(body) => changeOf(endpoint, { params: { id: account.id }, body })}
      onClose={onClose}
    >
      {(field) => (
        <>
          <p>{explanation}</p>
          <AmountField {...field('amountCents')} />
          <TextField
            label="Reason"
            autoComplete="off"
            hint="The customer can read this."
            {...field('description')}
          />
        </>
      )}
    </ChangeFormDialog>
  );
}
