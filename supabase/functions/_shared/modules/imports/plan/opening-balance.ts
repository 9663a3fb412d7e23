import type { ImportChoices } from '../../../contract/imports/import.ts';
import type { Problem } from '../../../contract/imports/report.ts';
import type { IslandDate } from '../../../domain/island-date.ts';
import { formatMoney, LARGEST_CHARGE, type Cents } from '../../../domain/money.ts';
import type { Row } from '../rows/read-row.ts';

export interface OpeningBalance {
  /** Negative for a credit. */
  amountCents: Cents;
  date: IslandDate | undefined;
  problem?: Problem;
}

/**
 * Adds up the balances of `counted`, which are some of one account's `rows`. Lists differ in whether
 * an account's balance is split over its rows or repeated on each, so equal ones are asked about.
 */
export function openingBalance(
  rows: Row[],
  counted: Row[],
  { balances }: ImportChoices,
): OpeningBalance {
  const owing = counted.filter(({ balanceCents }) => balanceCents);
  const [date] = owing.flatMap(({ balanceDate }) => balanceDate ?? []).sort();
  const sum = owing.reduce((total, { balanceCents }) => total + (balanceCents ?? 0), 0);
  const [first] = owing;
  if (!first?.balanceCents) return { amountCents: 0, date };

  const refuse = (message: string, choice?: Problem['choice']): OpeningBalance => ({
    amountCents: 0,
    date,
    problem: { row: first.row, message, columns: first.cells.columnsOf('balance'), choice },
  });
  if (Math.abs(sum) > LARGEST_CHARGE)
    return refuse('The balances of this account add up to a million or more.');

  const isRepeated =
    rows.length > 1 && rows.every(({ balanceCents }) => balanceCents === first.balanceCents);
  if (!isRepeated || balances === 'per-property') return { amountCents: sum, date };
  if (balances === 'per-account')
    return { amountCents: counted.length === rows.length ? first.balanceCents : 0, date };
  return refuse(
    `All ${rows.length} rows of this account have the balance ${formatMoney(first.balanceCents)}. Choose whether that is per-property or per-account.`,
    'balances',
  );
}
