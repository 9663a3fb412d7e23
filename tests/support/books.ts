import Papa from 'papaparse';
import { DEFAULT_JOURNAL_NAMES as NAMES } from '../../supabase/functions/_shared/contract/reports/journal.ts';
import { getPacket } from '../../supabase/functions/_shared/contract/reports/months.ts';
import { lastOfMonth } from '../../supabase/functions/_shared/domain/island-date.ts';
import type { ApiClient } from './api-client.ts';

const sum = (rows, amount) => rows.reduce((total, row) => total + amount(row), 0);
const debit = (row) => Math.round(100 * row.Debits) - Math.round(100 * row.Credits);

export async function readJournal(staff: ApiClient, from: string, to = lastOfMonth(from)) {
  const { status, body } = await staff.get(`/api/admin/export/journal.csv?from=${from}&to=${to}`);
  if (status !== 200) throw new Error(`The journal was answered with ${status}.`);
  return Papa.parse<Record<string, string>>(body, { header: true, skipEmptyLines: true }).data;
}

/** A month's packet and journal, with every way in which they fail to balance or to agree. */
export async function auditMonth(staff: ApiClient, month: string) {
  const packet = await staff.call(getPacket, { params: { month } });
  const journal = await readJournal(staff, month);
  const { receivables: r, stripe, tax } = packet;
  const posted = (...names: string[]) =>
    sum(journal, (row) => (names.includes(row['Account Name']) ? debit(row) : 0));
  const listed = (kind: string) =>
    sum(packet.entries, (sort) => (sort.kind === kind ? sort.amountCents : 0));
  const numbers = [...new Set(journal.map((row) => row['Journal No.']))];
  const moved =
    r.broughtInCents + r.billedCents - r.creditsCents - r.paymentsCents + r.reversalsCents;
  const { planIncome, extraIncome, cardFeeIncome, lateFeeIncome, credits } = NAMES;

  const equations: [string, number, number][] = [
    ['closing receivables', r.openingCents + moved, r.closingCents],
    ['owed less on account', r.owedCents - r.onAccountCents, r.closingCents],
    ['billed by kind', sum(packet.billed, (line) => line.amountCents), r.billedCents],
    ['credits by sort', listed('credit'), r.creditsCents],
    ['payments by sort', listed('payment'), r.paymentsCents],
    ['reversals by sort', listed('reversal'), r.reversalsCents],
    ["the journal's receivables", posted(NAMES.receivable), moved],
    [
      "the journal's undeposited funds",
      posted(NAMES.undeposited),
      sum(packet.takings, (day) => day.cashCents + day.checkCents) -
        sum(packet.deposits, (each) => each.amountCents),
    ],
    ["the journal's fees", posted(NAMES.stripeFees), stripe.feesCents],
    [
      "the journal's income",
      -posted(planIncome, extraIncome, cardFeeIncome, lateFeeIncome, credits),
      tax.accrual.receiptsCents,
    ],
    [
      "the journal's money",
      posted(NAMES.bank, NAMES.undeposited, NAMES.stripe, NAMES.stripeFees),
      tax.cash.receiptsCents,
    ],
    [
      "the journal's clearing account",
      posted(NAMES.stripe),
      stripe.ourPaymentsCents - stripe.feesCents - stripe.paidOutCents,
    ],
    ...numbers.map((number): [string, number, number] => [
      `journal entry ${number}`,
      sum(journal, (row) => (row['Journal No.'] === number ? debit(row) : 0)),
      0,
    ]),
    ...stripe.payouts.flatMap(({ id, amountCents, carried: c }): [string, number, number][] =>
      c ? [[`payout ${id}`, c.paymentsCents + c.otherCents - c.feesCents, amountCents]] : [],
    ),
  ];
  const faults = equations
    .filter(([, found, expected]) => found !== expected)
    .map(([what, found, expected]) => `${month}, ${what}: ${found} is not ${expected}`);
  return { packet, journal, faults };
}
