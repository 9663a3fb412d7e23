import { cashAmount } from '@contract/driver/driver.ts';
import { formatMoney } from '@domain/money.ts';
import { Banknote } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { z } from 'zod';
import { useZodForm } from '@/lib/form.ts';
import { hundredthsField, typedHundredths } from '@/lib/typed-fields.ts';
import { Dialog } from '@/ui/dialog.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { bigButton } from './big-button.ts';
import type { HalfTyped } from './phone/half-typed.ts';

const typedCash = z.object({ cents: hundredthsField(cashAmount) });

interface CashProps {
  cents: number;
  typed: HalfTyped;
  onCash: (cents: number) => Promise<unknown>;
}

function CashDialog({
  cents,
  typed,
  onCash,
  onClose,
}: CashProps & { onClose: () => void }): ReactNode {
  const { field, submit } = useZodForm(typedCash, {
    cents: typed.read() ?? (cents ? typedHundredths(cents) : ''),
  });
  const save = submit(async (values) => {
    await onCash(values.cents);
    onClose();
  });

  return (
    <Dialog title="Cash taken at this stop" onClose={onClose}>
      <form noValidate className="space-y-4" onSubmit={save}>
        <TextField
          label="Amount ($)"
          inputMode="decimal"
          autoComplete="off"
          hint={
            cents ? 'All that you took here today. 0 takes it back.' : 'Hand it in at the office.'
          }
          onInput={({ currentTarget }) => typed.keep(currentTarget.value)}
          {...field('cents')}
        />
        <button type="submit" className={bigButton('go', 'w-full text-lg')}>
          Save cash
        </button>
      </form>
    </Dialog>
  );
}

export function CashButton(props: CashProps): ReactNode {
  const [isOpen, setOpen] = useState(() => Boolean(props.typed.read()));

  function close(): void {
    props.typed.forget();
    setOpen(false);
  }

  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        className={bigButton(props.cents ? 'marked' : 'plain', 'max-[359px]:col-span-2')}
        onClick={() => setOpen(true)}
      >
        <Banknote /> {props.cents ? `${formatMoney(props.cents)} in cash` : 'Take cash'}
      </button>
      {isOpen && <CashDialog {...props} onClose={close} />}
    </>
  );
}
