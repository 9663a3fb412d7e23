import type { StormPack as Pack } from '@contract/closures/storm-pack.ts';
import { formatDate, formatInstant } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import { useEffect, type ReactNode } from 'react';
import { PageTitle } from '@/ui/page-title.tsx';
import { PrintButton } from '@/ui/print-button.tsx';
import { PackSheet } from './pack-sheet.tsx';
import { RouteWeek } from './route-week.tsx';

const BLANK_LINES = 24;

const AFTERWARDS = [
  'Start Storm Mode from the first day without pickups, if it is not on. That takes back late fees since then.',
  "On the Day's Board, mark the stops that are ticked here as collected.",
  'Enter the money under Checks In, each with the day on which it came.',
  'Reopen each area, and then credit the lost pickups.',
  'Shred these pages: they hold gate codes and balances.',
];

function BlankSheet(sheet: { title: string; note: string; headings: string[] }): ReactNode {
  return (
    <PackSheet {...sheet}>
      {Array.from({ length: BLANK_LINES }, (_, line) => (
        <tr key={line} className="h-8 not-print:nth-[n+4]:hidden">
          {sheet.headings.map((heading) => (
            <td key={heading} />
          ))}
        </tr>
      ))}
    </PackSheet>
  );
}

function Accounts({ accounts }: Pick<Pack, 'accounts'>): ReactNode {
  return (
    <PackSheet
      title="Accounts"
      note="Who to ring, and what each owed when this was printed."
      headings={['Account', 'Name', 'Phone', 'Pays by', 'Balance']}
    >
      {accounts.map(({ number, name, phone, billingMethod, balanceCents }) => (
        <tr key={number}>
          <td className="tabular-nums">{number}</td>
          <td className="wrap-anywhere">{name}</td>
          <td>{phone}</td>
          <td>{billingMethod === 'card' ? 'Card' : 'Invoice'}</td>
          <td className="text-right tabular-nums">{formatMoney(balanceCents)}</td>
        </tr>
      ))}
    </PackSheet>
  );
}

/** With `printsAtOnce` it opens the print dialog by itself. */
export function StormPack({
  pack,
  printsAtOnce,
}: {
  pack: Pack;
  printsAtOnce: boolean;
}): ReactNode {
  const { days, routes, accounts, madeAt } = pack;
  const week = [days[0], days.at(-1)]
    .flatMap((day) => (day ? formatDate(day, 'day') : []))
    .join(' to ');

  useEffect(() => {
    if (!printsAtOnce) return undefined;
    const timer = setTimeout(() => window.print());
    return () => clearTimeout(timer);
  }, [printsAtOnce]);

  return (
    <div data-report>
      <PageTitle
        title="Storm Pack"
        description={`${week}, as of ${formatInstant(madeAt)}`}
        actions={<PrintButton />}
      />
      <section className="mb-8 text-ink-900 print:break-after-page">
        <h2 className="font-display text-xl font-semibold">When the power is back</h2>
        <ol className="mt-1 list-decimal space-y-1 pl-5 text-[0.9375rem]">
          {AFTERWARDS.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
      </section>
      {routes.map((route) => (
        <RouteWeek key={route.id} route={route} days={days} />
      ))}
      <Accounts accounts={accounts} />
      <BlankSheet
        title="Money Taken"
        note="Cash and checks."
        headings={['Day', 'Account', 'Name', 'Check no. or cash', 'Amount', 'Taken by']}
      />
      <BlankSheet
        title="Calls and Extra Pickups"
        note="What was asked for, and what you promised."
        headings={['Day', 'Name and phone', 'Address', 'What they need', 'Price', 'Done']}
      />
    </div>
  );
}
