import { formatDate } from '../../../domain/format-date.ts';
import { addDays, lastOfMonth } from '../../../domain/island-date.ts';
import { formatMoney } from '../../../domain/money.ts';
import type { Packet, TaxWorksheet } from '../months.ts';
import type { PacketCell, PacketTable } from './table.ts';

const DAYS_TO_FILE = 30;

export function taxTable({ month, tax: { cash, accrual } }: Packet): PacketTable {
  const row = (label: string, figure: keyof TaxWorksheet): PacketCell[] => [
    label,
    cash[figure],
    accrual[figure],
  ];
  const dueOn = formatDate(addDays(lastOfMonth(month), DAYS_TO_FILE));
  const exemption = formatMoney(cash.exemptionCents);
  return {
    title: 'Gross Receipts Tax: For Your Accountant to Confirm',
    note:
      'A worksheet, not a return. Cash is payments less those reversed. Accrual is billed less ' +
      "credits, with no write-off deducted. Neither deducts Stripe's fees or counts opening " +
      `balances. Above ${formatMoney(cash.exemptBelowCents)} a year, Form 720 V.I. is due on ` +
      `${dueOn}. Below it, the exemption applies, and Form 720-B is due on January 30 for the year.`,
    headings: ['Line', 'Cash', 'Accrual'],
    rows: [
      row('Gross receipts this month', 'receiptsCents'),
      row(`Tax at ${cash.basisPoints / 100}%, with no exemption`, 'taxCents'),
      row(`Tax after the ${exemption} monthly exemption`, 'taxAfterExemptionCents'),
      row('Gross receipts in these books since January 1', 'yearCents'),
    ],
  };
}
