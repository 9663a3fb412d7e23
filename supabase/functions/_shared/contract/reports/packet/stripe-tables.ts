import { formatCount } from '../../../domain/format-count.ts';
import { formatDate } from '../../../domain/format-date.ts';
import { formatMoney } from '../../../domain/money.ts';
import type { Packet } from '../months.ts';
import { sumOf, type PacketCell, type PacketTable } from './table.ts';

type Stripe = Packet['stripe'];

function balanceTable(s: Stripe): PacketTable {
  const closingCents = s.openingCents + s.paymentsCents + s.otherCents - s.feesCents;
  const other = ['Plus other movements, not in the journal', s.otherCents];
  const notes = [
    `Our own card payments, less refunds and disputes, come to ${formatMoney(s.ourPaymentsCents)}.`,
    `Charges that match Stripe's: ${formatCount(s.matchedCount)}.`,
    `Charges that differ: ${formatCount(s.differenceCount)}.`,
    !s.isReadToEnd && "The month's last days had not been read from Stripe.",
  ];
  return {
    title: 'Stripe',
    note: notes.filter(Boolean).join(' '),
    headings: ['Movement', 'Amount'],
    rows: [
      ['At Stripe when the month began', s.openingCents],
      ['Plus card payments, less refunds and disputes', s.paymentsCents],
      ...(s.otherCents === 0 ? [] : [other]),
      ["Less Stripe's fees", s.feesCents],
      ['Less payouts', s.paidOutCents],
    ],
    total: ['At Stripe when the month ended', closingCents - s.paidOutCents],
  };
}

function causeOf({ intentId, name, isTiming }: Stripe['differences'][number]): string {
  if (!intentId) return "Payments without Stripe's reference";
  if (isTiming) return `${name ?? intentId}: booked in another month`;
  return name ? `${name}: look up ${intentId}` : `Not in our books: ${intentId}`;
}

function differencesTable({ differences, differenceCount }: Stripe): PacketTable {
  const isCut = differenceCount > differences.length;
  return {
    title: 'Charges That Differ',
    note: isCut ? `The first ${differences.length} of ${formatCount(differenceCount)}.` : undefined,
    headings: ['Charge', 'Day', 'Ours', "Stripe's"],
    rows: differences.map((each) => [
      causeOf(each),
      formatDate(each.date, 'shortDay'),
      each.ourCents,
      each.stripeCents,
    ]),
  };
}

function payoutRow({
  date,
  arrivesOn,
  amountCents,
  carried,
}: Stripe['payouts'][number]): PacketCell[] {
  const sent = [
    formatDate(date, 'shortDay'),
    amountCents,
    arrivesOn ? formatDate(arrivesOn, 'shortDay') : 'Came back',
  ];
  if (!carried) return [...sent, '', '', '', ''];
  const { count, paymentsCents, otherCents, feesCents } = carried;
  return [...sent, formatCount(count), paymentsCents, otherCents, feesCents];
}

function payoutsTable({ payouts }: Stripe): PacketTable {
  const isUntold = payouts.some(({ arrivesOn, carried }) => arrivesOn && !carried);
  const untold = ' Where they are blank, Stripe had not said what the payout carried.';
  return {
    title: 'Payouts',
    note: `Our payments, plus anything else, less fees, make each payout.${isUntold ? untold : ''}`,
    headings: ['Sent', 'Payout', 'At the bank', 'Number', 'Our payments', 'Other', 'Fees'],
    rows: payouts.map(payoutRow),
    total: ['Total', sumOf(payouts, (each) => each.amountCents), '', '', '', '', ''],
  };
}

/** None for a business that takes no cards. */
export function stripeTables({ stripe }: Packet): PacketTable[] {
  const { openingCents, matchedCount, differenceCount, ourPaymentsCents, feesCents } = stripe;
  const figures = [openingCents, matchedCount, differenceCount, ourPaymentsCents, feesCents];
  if (![...figures, stripe.otherCents, stripe.payouts.length].some(Boolean)) return [];
  return [balanceTable(stripe), differencesTable(stripe), payoutsTable(stripe)];
}
