import { z } from 'zod';
import { entry } from '../../contract/billing/entries.ts';
import { line } from '../../contract/billing/quote.ts';
import { cents, isoDate } from '../../contract/fields.ts';
import {
  DEFAULT_JOURNAL_NAMES,
  journalNames,
  type JournalName,
  type JournalNames,
} from '../../contract/reports/journal.ts';
import { LINE_NAMES } from '../../contract/reports/line-names.ts';
import type { LineKind } from '../../domain/bill.ts';
import type { IslandDate } from '../../domain/island-date.ts';
import type { Cents } from '../../domain/money.ts';
import { dollars, type Cell } from './csv.ts';

export const storedNames = journalNames
  .partial()
  .transform((names): JournalNames => ({ ...DEFAULT_JOURNAL_NAMES, ...names }));

const onDay = z.object({ date: isoDate, amountCents: cents });

const booked = onDay.extend({
  heading: z.enum(['sale', 'credit', 'write-off', 'money', 'opening']),
  method: entry.shape.method,
  reversedFor: entry.shape.reason,
});
type Booked = z.infer<typeof booked>;

export const journalFacts = z.object({
  names: storedNames,
  entries: z.array(booked),
  sales: z.array(onDay.extend({ kind: line.shape.kind })),
  deposits: z.array(onDay.extend({ number: z.int() })),
  fees: z.array(onDay),
  payouts: z.array(onDay.extend({ id: z.string(), position: z.int() })),
});

interface Posting {
  date: IslandDate;
  /** With the date, it numbers the journal entry. QuickBooks takes 21 characters. */
  book: string;
  account: JournalName;
  description: string;
  /** Negative is a credit. */
  debitCents: Cents;
}

const INCOME: Record<LineKind, JournalName> = {
  plan: 'planIncome',
  fee: 'cardFeeIncome',
  extra: 'extraIncome',
  credit: 'credits',
  'late-fee': 'lateFeeIncome',
  other: 'extraIncome',
};

const MONEY = {
  card: { account: 'stripe', name: 'Card payments' },
  cash: { account: 'undeposited', name: 'Cash' },
  check: { account: 'undeposited', name: 'Checks' },
  other: { account: 'otherPayments', name: 'Other payments' },
} as const;

const NO_MONEY = {
  credit: { book: 'CR', account: 'credits', name: 'Credits' },
  'write-off': { book: 'CR', account: 'writeOffs', name: 'Write-offs' },
  opening: { book: 'OPEN', account: 'openingBalances', name: 'Opening balances' },
} as const;

function transfer(
  about: Pick<Posting, 'date' | 'book' | 'description'>,
  amountCents: Cents,
  { to, from }: Record<'to' | 'from', JournalName>,
): Posting[] {
  const postings = [
    { ...about, account: to, debitCents: amountCents },
    { ...about, account: from, debitCents: -amountCents },
  ];
  return amountCents < 0 ? postings.toReversed() : postings;
}

function postingsOf({ date, heading, method, reversedFor, amountCents }: Booked): Posting[] {
  if (method) {
    const { account, name } = MONEY[method];
    const description = reversedFor ? `${name} reversed: ${reversedFor}` : name;
    // A bounced check was in the bank by then, and a refund is paid out of it.
    const isAtBank = account === 'undeposited' && reversedFor && reversedFor !== 'slip';
    return transfer({ date, book: 'PAY', description }, amountCents, {
      to: 'receivable',
      from: isAtBank ? 'bank' : account,
    });
  }
  if (heading === 'sale' || heading === 'money') {
    const about = { date, book: 'INV', description: 'Invoices' };
    return [{ ...about, account: 'receivable', debitCents: amountCents }];
  }
  const { book, account, name } = NO_MONEY[heading];
  const description = reversedFor ? `${name} taken back` : name;
  return transfer({ date, book, description }, amountCents, { to: 'receivable', from: account });
}

const numberOf = ({ date, book }: Posting): string => `${date.replaceAll('-', '')}-${book}`;

/** The rows of QuickBooks Online's journal import: for each day, an entry of each sort. */
export function journalRows(facts: z.infer<typeof journalFacts>): Cell[][] {
  const postings: Posting[] = [
    ...facts.entries.flatMap(postingsOf),
    ...facts.sales.map(({ date, kind, amountCents }) => ({
      date,
      book: 'INV',
      account: INCOME[kind],
      description: LINE_NAMES[kind],
      debitCents: -amountCents,
    })),
    ...facts.deposits.flatMap(({ date, number, amountCents }) =>
      transfer({ date, book: `DEP${number}`, description: `Deposit ${number}` }, amountCents, {
        to: 'bank',
        from: 'undeposited',
      }),
    ),
    ...facts.fees.flatMap(({ date, amountCents }) =>
      transfer({ date, book: 'FEE', description: "Stripe's fees" }, amountCents, {
        to: 'stripeFees',
        from: 'stripe',
      }),
    ),
    ...facts.payouts.flatMap(({ date, id, position, amountCents }) =>
      transfer({ date, book: `PO${position}`, description: `Stripe payout ${id}` }, amountCents, {
        to: 'bank',
        from: 'stripe',
      }),
    ),
  ];

  const rows = postings
    .filter(({ debitCents }) => debitCents !== 0)
    .toSorted((a, b) => numberOf(a).localeCompare(numberOf(b)))
    .map((posting) => {
      const { date, account, description, debitCents } = posting;
      return [
        numberOf(posting),
        date.replace(/(\d+)-(\d+)-(\d+)/, '$2/$3/$1'),
        facts.names[account],
        description,
        debitCents > 0 ? dollars(debitCents) : null,
        debitCents < 0 ? dollars(-debitCents) : null,
        account === 'receivable' ? facts.names.customer : null,
      ];
    });
  const headings = 'Journal No.,Journal Date,Account Name,Journal/Description,Debits,Credits,Name';
  return [headings.split(','), ...rows];
}
