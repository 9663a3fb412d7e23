import { addToDeposit, payer } from '@contract/billing/deposits.ts';
import { formatMoney } from '@domain/money.ts';
import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { useState } from 'react';
import { z } from 'zod';
import { hasCode } from '@/lib/api-error.ts';
import { call } from '@/lib/api.ts';
import { stored } from '@/lib/stored.ts';
import { typedAmount } from '../amount-field.tsx';
import { payersQuery } from './api/payers-query.ts';
import { certainPayer } from './certain-payer.ts';

const draft = z.object({
  from: z.string(),
  picked: payer.nullable(),
  amount: z.string(),
  reference: z.string(),
  onceKey: z.string(),
});
type Draft = z.infer<typeof draft>;
export type EntryField = 'from' | 'amount' | 'reference';

export class FieldFault extends Error {
  readonly field: EntryField;

  constructor(field: EntryField, message: string) {
    super(message);
    this.field = field;
  }
}

const blank = (): Draft => ({
  from: '',
  picked: null,
  amount: '',
  reference: '',
  onceKey: crypto.randomUUID(),
});

interface CheckEntry {
  typed: Draft;
  change: (changes: Partial<Draft>) => void;
  /** Gives a sentence that says what was recorded. */
  record: UseMutationResult<string, Error, { isAnotherCheck: boolean }>;
}

/** The check being typed. It is kept in the tab with its once-key, so a reload loses and doubles nothing. */
export function useCheckEntry(depositId: string): CheckEntry {
  const client = useQueryClient();
  const [kept] = useState(() => stored(`deposit-${depositId}`, draft, 'sessionStorage'));
  const [typed, setTyped] = useState(() => kept.read() ?? blank());

  function keep(next: Draft): void {
    kept.write(next);
    setTyped(next);
  }

  const record = useMutation({
    async mutationFn({ isAnotherCheck }: { isAnotherCheck: boolean }) {
      const matches = await client.query(payersQuery(typed.from));
      const from = typed.picked ?? certainPayer(matches);
      if (!from) throw new FieldFault('from', 'Choose who paid');
      const amount = typedAmount.safeParse(typed.amount);
      if (!amount.success) throw new FieldFault('amount', amount.error.issues[0]?.message ?? '');
      const reference = typed.reference.trim();
      if (!reference) throw new FieldFault('reference', 'Required');

      const isCash = reference.toLowerCase() === 'cash';
      await call(addToDeposit, {
        params: { id: depositId },
        query: {},
        body: {
          accountId: from.accountId,
          invoiceIds: from.invoiceId ? [from.invoiceId] : [],
          amountCents: amount.data,
          method: isCash ? 'cash' : 'check',
          reference: isCash ? null : reference,
          onceKey: typed.onceKey,
          isAnotherCheck,
        },
      });
      return `Recorded ${formatMoney(amount.data)} from ${from.name}.`;
    },
    onSuccess() {
      kept.write(null);
      setTyped(blank());
    },
    // An earlier try was recorded and its answer lost. Its key is spent, and its check must show.
    onError(error) {
      if (!hasCode(error, 'already_recorded')) return;
      keep({ ...typed, onceKey: crypto.randomUUID() });
      void client.invalidateQueries();
    },
  });

  function change(changes: Partial<Draft>): void {
    if (record.isPending) return;
    keep({ ...typed, ...changes });
    if (record.isError) record.reset();
  }

  return { typed, change, record };
}
