import type { TableRow } from '../../contract/subscriptions/table.ts';
import { weekdayName } from '../../domain/format-date.ts';
import { csvFile, dollars, type Cell } from './csv.ts';

const yesOrNo = (isSo: boolean): string => (isSo ? 'Yes' : 'No');

const COLUMNS: Record<string, (row: TableRow) => Cell> = {
  Account: (row) => String(row.accountNumber),
  Name: (row) => row.name,
  Email: (row) => row.email,
  Phone: (row) => row.phone,
  Address: (row) => row.address,
  Villa: (row) => row.villaName,
  Area: (row) => row.areaName,
  'Pickup days': (row) => (row.isOnCall ? 'On call' : row.weekdays.map(weekdayName).join(', ')),
  'Every so many weeks': (row) => (row.isOnCall ? null : String(row.everyWeeks)),
  Plan: (row) => row.plans.join(', '),
  'Monthly price': (row) => dollars(row.monthlyCents),
  Balance: (row) => dollars(row.balanceCents),
  'Billed by': (row) => row.billingMethod,
  Status: (row) => row.status,
  Overdue: (row) => yesOrNo(row.isPastGrace),
  Suspended: (row) => yesOrNo(row.isSuspended),
  'On hold': (row) => yesOrNo(row.isOnHold),
  'Last day': (row) => row.endDate,
  'Subscription id': (row) => row.id,
};

export function tableFile(rows: TableRow[]): Response {
  const cells = Object.values(COLUMNS);
  return csvFile('subscription-table.csv', [
    Object.keys(COLUMNS),
    ...rows.map((row) => cells.map((cell) => cell(row))),
  ]);
}
