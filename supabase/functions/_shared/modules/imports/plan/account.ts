import type { Remark } from '../../../contract/imports/report.ts';
import type { PaymentTerms } from '../../../domain/billing/terms.ts';
import { addDays, firstOfMonth, type IslandDate } from '../../../domain/island-date.ts';
import type { Row } from '../rows/read-row.ts';
import { numberOf } from './clients.ts';
import type { ForAllRows } from './for-all-rows.ts';
import type { NewProperty } from './new-property.ts';

export type NewAccount = {
  id: string;
  /** Null gives it the next free one. */
  number: number | null;
  name: string;
  mailingAddress: string | null;
  billingMethod: PaymentTerms['billingMethod'];
  dueDays: number;
  cycleMonths: number;
  cycleStartsOn: IslandDate | null;
  chargesLateFees: boolean;
};

const SHARED = {
  mailingAddress: 'mailing address',
  billingMethod: 'way of billing',
  dueDays: 'terms',
  cycleMonths: 'billing cycle',
  chargesLateFees: 'rule on late fees',
} as const;

/** Of what all of an account's rows share, the first that says it decides. Takes its number from `taken`. */
export function newAccount(
  rows: Row[],
  [first, ...others]: [NewProperty, ...NewProperty[]],
  all: ForAllRows,
  taken: Set<number>,
  notices: Remark[],
): NewAccount {
  function shared<Field extends keyof typeof SHARED>(field: Field): Row[Field] | undefined {
    const [said, ...later] = rows.filter((row) => row[field] !== null);
    const other = later.find((row) => row[field] !== said?.[field]);
    if (said && other) {
      notices.push({
        row: other.row,
        message: `Row ${said.row} is the same account, and its ${SHARED[field]} is used.`,
      });
    }
    return said?.[field];
  }

  const numbered = rows.find(({ accountNumber }) => accountNumber);
  const wanted = numbered ? numberOf(numbered) : null;
  const number = wanted && !taken.has(wanted) ? wanted : null;
  if (number) taken.add(number);
  else if (numbered) {
    first.row.notes.push(`Account number in the old books: ${numbered.accountNumber ?? ''}`);
    notices.push({
      row: numbered.row,
      message: `Account number “${numbered.accountNumber ?? ''}” is ${wanted ? 'taken' : 'not a plain number'}. The account gets a new one, and the old one is kept as a private note.`,
    });
  }

  const cycleMonths = shared('cycleMonths') ?? all.cycleMonths;
  const active = [first, ...others].filter(({ status }) => status === 'active');
  const [firstBilledDay] = (cycleMonths > 1 ? active : [])
    .map(({ billedThrough, startDate }) =>
      startDate > billedThrough ? startDate : addDays(billedThrough, 1),
    )
    .sort();
  return {
    id: crypto.randomUUID(),
    number,
    name: (rows[0] ?? first.row).accountName,
    mailingAddress: shared('mailingAddress') ?? null,
    billingMethod: shared('billingMethod') ?? all.billingMethod,
    dueDays: shared('dueDays') ?? all.dueDays,
    cycleMonths,
    cycleStartsOn: firstBilledDay ? firstOfMonth(firstBilledDay) : null,
    chargesLateFees: shared('chargesLateFees') ?? true,
  };
}
