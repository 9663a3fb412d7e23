import { useEffect, useRef, type ReactNode } from 'react';
import { hasCode, messageOf } from '@/lib/api-error.ts';
import { Button } from '@/ui/button.tsx';
import { Callout } from '@/ui/callout.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { AmountField } from '../amount-field.tsx';
import { PayerField } from './payer-field.tsx';
import { FieldFault, useCheckEntry, type EntryField } from './use-check-entry.ts';

/** Three fields and Enter, after which the focus is back in the first. */
export function CheckForm({ depositId }: { depositId: string }): ReactNode {
  const { typed, change, record } = useCheckEntry(depositId);
  const from = useRef<HTMLInputElement>(null);
  const amount = useRef<HTMLInputElement>(null);
  const reference = useRef<HTMLInputElement>(null);
  const { error, isPending } = record;
  const errorOn = (field: EntryField): string | undefined =>
    error instanceof FieldFault && error.field === field ? error.message : undefined;

  // After the shell has moved the focus to the top of the new page.
  useEffect(() => {
    const timer = setTimeout(() => from.current?.focus());
    return () => clearTimeout(timer);
  }, []);

  function save(isAnotherCheck: boolean): void {
    if (isPending) return;
    record.mutate(
      { isAnotherCheck },
      {
        onSettled(_, failure) {
          if (!failure) from.current?.focus();
          if (failure instanceof FieldFault)
            ({ from, amount, reference })[failure.field].current?.focus();
        },
      },
    );
  }

  return (
    <form
      noValidate
      className="grid grid-cols-2 items-start gap-3 md:grid-cols-[minmax(0,1fr)_9rem_9rem_auto]"
      onSubmit={(event) => {
        event.preventDefault();
        save(false);
      }}
    >
      <PayerField
        ref={from}
        typed={typed.from}
        picked={typed.picked}
        error={errorOn('from')}
        readOnly={isPending}
        onChange={(text, picked) => change({ from: text, picked })}
        onDone={() => amount.current?.focus()}
      />
      <AmountField
        ref={amount}
        error={errorOn('amount')}
        readOnly={isPending}
        value={typed.amount}
        onChange={({ target }) => change({ amount: target.value })}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          reference.current?.focus();
        }}
      />
      <TextField
        ref={reference}
        label="Check Number"
        hint="Or type “cash”"
        autoComplete="off"
        maxLength={100}
        error={errorOn('reference')}
        readOnly={isPending}
        value={typed.reference}
        onChange={({ target }) => change({ reference: target.value })}
      />
      <Button type="submit" className="max-md:col-span-full md:mt-6.5" busy={isPending}>
        Add
      </Button>
      {error && !(error instanceof FieldFault) && (
        <Callout
          tone="danger"
          className="col-span-full"
          action={
            hasCode(error, 'same_check') && (
              <Button variant="secondary" size="sm" onClick={() => save(true)}>
                It Is Another Check
              </Button>
            )
          }
        >
          {messageOf(error)}
        </Callout>
      )}
      <p role="status" className="col-span-full min-h-5 text-sm font-medium text-hill-800">
        {record.data}
      </p>
    </form>
  );
}
