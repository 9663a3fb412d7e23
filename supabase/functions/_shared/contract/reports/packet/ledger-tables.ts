import { formatCount } from '../../../domain/format-count.ts';
import { formatDate } from '../../../domain/format-date.ts';
import { lastOfMonth } from '../../../domain/island-date.ts';
import { formatMoney, totalOf } from '../../../domain/money.ts';
import type { EntryReason } from '../../billing/entries.ts';
import { LINE_NAMES } from '../line-names.ts';
import type { Packet } from '../months.ts';
import { sumOf, type PacketTable } from './table.ts';

type Sort = Packet['entries'][number];

const METHODS = { card: 'Card', cash: 'Cash', check: 'Check', other: 'Other' };

const REASONS: Partial<Record<EntryReason, string>> = {
  goodwill: 'given by the office',
  waiver: 'fee waived',
  void: 'invoice voided',
  'write-off': 'written off',
  'free-month': 'month without service',
  storm: 'pickups lost to a storm',
  promotion: 'promotion code',
  referral: 'referral',
  slip: 'entered by mistake',
  bounced: 'returned unpaid',
  refund: 'refunded',
  dispute: 'disputed',
  returned: 'came back to us',
};

function nameOf({ method, reason }: Sort): string {
  const what = method ? METHODS[method] : 'Credit';
  return reason ? `${what}, ${REASONS[reason] ?? reason}` : what;
}

export function receivablesTable({ month, receivables: r }: Packet): PacketTable {
  return {
    title: 'Receivables',
    note:
      `At the end, customers owed ${formatMoney(r.owedCents)} and had ` +
      `${formatMoney(r.onAccountCents)} on account. Closing receivables are the difference.`,
    headings: ['Movement', 'Amount'],
    rows: [
      [`Opening receivables, ${formatDate(month, 'short')}`, r.openingCents],
      ...(r.broughtInCents === 0 ? [] : [['Plus opening balances brought in', r.broughtInCents]]),
      ['Plus billed', r.billedCents],
      ['Less credits', r.creditsCents],
      ['Less payments', r.paymentsCents],
      ['Plus reversals', r.reversalsCents],
    ],
    total: [`Closing receivables, ${formatDate(lastOfMonth(month), 'short')}`, r.closingCents],
  };
}

export function billedTable({ billed }: Packet): PacketTable {
  return {
    title: 'Billed',
    headings: ['On invoices', 'Amount'],
    rows: billed.map(({ kind, amountCents }) => [LINE_NAMES[kind], amountCents]),
    total: ['Total', totalOf(billed)],
  };
}

export function entriesTable({ entries }: Packet, kind: Sort['kind'], title: string): PacketTable {
  const sorts = entries.filter((sort) => sort.kind === kind);
  return {
    title,
    headings: ['Kind', 'Number', 'Amount'],
    rows: sorts.map((sort) => [nameOf(sort), formatCount(sort.count), sort.amountCents]),
    total: ['Total', formatCount(sumOf(sorts, ({ count }) => count)), totalOf(sorts)],
  };
}

export function onAccountTable({ receivables }: Packet): PacketTable {
  return {
    title: 'Money on Account',
    headings: ['Account', 'Number', 'Amount'],
    rows: receivables.onAccount.map((each) => [each.name, String(each.number), each.amountCents]),
    total: ['Total', '', receivables.onAccountCents],
    empty: 'Nobody had money on account.',
  };
}

export function takingsTable({ takings }: Packet): PacketTable {
  const cash = sumOf(takings, (day) => day.cashCents);
  const checks = sumOf(takings, (day) => day.checkCents);
  return {
    title: 'Cash and Checks',
    note: 'By the day they were booked, less any entered by mistake.',
    headings: ['Day', 'Cash', 'Checks', 'Total'],
    rows: takings.map(({ date, cashCents, checkCents }) => [
      formatDate(date, 'shortDay'),
      cashCents,
      checkCents,
      cashCents + checkCents,
    ]),
    total: ['Total', cash, checks, cash + checks],
    empty: 'No cash or checks came in.',
  };
}

export function depositsTable({ deposits, takings }: Packet): PacketTable {
  const takenCents = sumOf(takings, (day) => day.cashCents + day.checkCents);
  const restCents = takenCents - totalOf(deposits);
  return {
    title: 'Deposits',
    headings: ['Deposit', 'Day', 'Amount'],
    rows: [
      ...deposits.map(({ number, date, amountCents }) => [
        `Deposit ${number}${amountCents < 0 ? ', corrected' : ''}`,
        formatDate(date, 'shortDay'),
        amountCents,
      ]),
      ...(restCents === 0 ? [] : [['Recorded outside a deposit', '', restCents]]),
    ],
    total: ['Cash and checks', '', takenCents],
  };
}
