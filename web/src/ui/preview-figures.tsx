import type { Preview } from '@contract/billing/preview.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { describeBalance } from '@/lib/describe-balance.ts';
import { plural } from '@/lib/plural.ts';
import { Amounts } from './amounts.tsx';
import { ComingBill } from './coming-bill.tsx';

const INVOICES_SHOWN = 4;

function Part({ title, children }: { title?: string; children: ReactNode }): ReactNode {
  return (
    <div className="py-2.5 first:pt-0 last:pb-0">
      {title && <h3 className="font-sans text-[0.8125rem] text-ink-600">{title}</h3>}
      {children}
    </div>
  );
}

function Shift({ label, from, to }: { label: string; from: string; to: string }): ReactNode {
  return (
    <p className="flex flex-wrap justify-between gap-x-4 py-1">
      <span className="whitespace-nowrap">{label}</span>
      <span className="ml-auto text-right tabular-nums">
        {from === to ? (
          <span className="text-ink-600">stays </span>
        ) : (
          <span className="text-ink-600">
            {from} <span aria-hidden>→</span>
            <span className="sr-only">becomes</span>{' '}
          </span>
        )}
        <strong className="font-semibold whitespace-nowrap">{to}</strong>
      </span>
    </p>
  );
}

function Invoices({ invoices }: Pick<Preview, 'invoices'>): ReactNode {
  const rows = invoices.map(({ id, number, address, beforeCents, afterCents }) => (
    <div key={id}>
      <Shift
        label={`Invoice ${number}`}
        from={formatMoney(beforeCents)}
        to={formatMoney(afterCents)}
      />
      <p className="-mt-1 text-sm wrap-anywhere text-ink-600">{address}</p>
    </div>
  ));
  const rest = rows.slice(INVOICES_SHOWN);
  return (
    <Part title="Left to pay">
      {rows.slice(0, INVOICES_SHOWN)}
      {rest.length > 0 && (
        <details>
          <summary className="cursor-pointer py-1 text-sm font-medium text-sea-800">
            {plural(rest.length, 'more invoice')}
          </summary>
          {rest}
        </details>
      )}
    </Part>
  );
}

interface PreviewFiguresProps {
  preview: Preview;
  showsBills: boolean;
}

/** What a change will do, leaving out what it does not touch. */
export function PreviewFigures({ preview, showsBills }: PreviewFiguresProps): ReactNode {
  const { balanceBeforeCents, balanceCents, invoices, billedNow, creditedNow } = preview;
  const { comingBills, notes } = preview;
  return (
    <div className="divide-y divide-sand-300 text-[0.9375rem] text-ink-900">
      {notes.length > 0 && (
        <Part>
          {notes.map((note) => (
            <p key={note} className="wrap-anywhere not-first:mt-1.5">
              {note}
            </p>
          ))}
        </Part>
      )}
      {billedNow && (
        <Part>
          <ComingBill label="Billed now" bill={billedNow} isOpen />
        </Part>
      )}
      {creditedNow.length > 0 && (
        <Part title="Credited now">
          <Amounts lines={creditedNow} />
        </Part>
      )}
      {(balanceCents !== balanceBeforeCents || !showsBills) && (
        <Part>
          <Shift
            label="Balance"
            from={describeBalance(balanceBeforeCents)}
            to={describeBalance(balanceCents)}
          />
        </Part>
      )}
      {invoices.length > 0 && <Invoices invoices={invoices} />}
      {showsBills && (
        <Part title="Coming bills">
          {comingBills.length === 0 && <p className="pt-1">None, as things stand.</p>}
          {comingBills.map((bill) => (
            <ComingBill key={bill.date} label={formatDate(bill.date)} bill={bill} />
          ))}
        </Part>
      )}
    </div>
  );
}
