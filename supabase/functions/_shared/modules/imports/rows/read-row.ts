import { id } from '../../../contract/fields.ts';
import type { Problem } from '../../../contract/imports/report.ts';
import type { Plan } from '../../../contract/plans/plans.ts';
import type { SubscriptionStatus } from '../../../contract/subscriptions/subscriptions.ts';
import type { PaymentTerms } from '../../../domain/billing/terms.ts';
import type { SheetRow } from '../../../domain/imports/sheet.ts';
import type { IslandDate, Weekday } from '../../../domain/island-date.ts';
import type { Cents } from '../../../domain/money.ts';
import { readPin, type Pin } from '../../../domain/pin.ts';
import { readContacts, readEmails, readPhones, type Contact } from './contacts.ts';
import { readAddresses, type Addresses } from './read-addresses.ts';
import { readNames, type Names } from './read-names.ts';
import type { Table } from './read-table.ts';
import { readLine, readLines, type Readers } from './readers.ts';
import { RowCells } from './row-cells.ts';
import { readBillingMethod, readCycle, readDueDays, readStopOrder, readYesOrNo } from './terms.ts';

/** What a row's own cells say. Null is a cell that is empty, missing or unreadable. */
export interface Row extends Names, Addresses {
  row: number;
  cells: RowCells;
  /** Name, e-mail and address could be read, so the row can be matched. */
  isIdentified: boolean;
  id: string | null;
  clientId: string | null;
  accountNumber: string | null;
  email: string | null;
  phone: string | null;
  emails: string[];
  phones: string[];
  contacts: Contact[] | null;
  villaName: string | null;
  gateCode: string | null;
  directions: string | null;
  binLocation: string | null;
  pin: Pin | null;
  instructions: string | null;
  notes: string[];
  plans: Plan[] | null;
  price: string | null;
  pickupPrice: string | null;
  startDate: IslandDate | null;
  endDate: IslandDate | null;
  status: SubscriptionStatus | null;
  areaId: string | null;
  pickupDays: Weekday[] | null;
  /** A day in a week that is served, where weeks are left out. */
  pickupWeek: IslandDate | null;
  stopOrder: number | null;
  billingMethod: PaymentTerms['billingMethod'] | null;
  cycleMonths: number | null;
  dueDays: number | null;
  chargesLateFees: boolean | null;
  paidThrough: IslandDate | null;
  balanceCents: Cents | null;
  balanceDate: IslandDate | null;
  problems: Problem[];
}

const PLAIN_NOTE = /^(?:private |office )?notes?$|^$/i;

/** A spreadsheet shows 1007 as 1,007 or 1007.0. */
function plainNumber(typed: string): string {
  const number = typed.normalize('NFKC').replace(/^#\s*|(?<=\d)\.0$/g, '');
  return /^\d{1,3}(?:[,. ]\d{3})+$/.test(number) ? number.replace(/\D/g, '') : number;
}

function readNotes(cells: RowCells, { columns }: Table): string[] {
  const filled = cells.filled('note');
  return cells.all('note', readLines(3800)).map((note, index) => {
    const heading = columns[filled[index]?.column ?? -1]?.heading ?? '';
    return PLAIN_NOTE.test(heading) ? note : `${heading.replace(/\p{C}/gu, ' ')}: ${note}`;
  });
}

export function readRow(given: SheetRow, table: Table, read: Readers): Row {
  const cells = new RowCells(given, table);
  const names = readNames(cells);
  const emails = [...new Set(cells.all('email', readEmails).flat())];
  const addresses = readAddresses(cells, names);
  const isIdentified = cells.problems.length === 0 && !given.damage;
  const phones = [...new Set(cells.all('phone', readPhones).flat())];

  const row: Row = {
    row: given.number,
    cells,
    isIdentified,
    // A list's own numbering is no id of ours.
    id: cells.one('id', (typed) => ({ value: id.safeParse(typed).data })),
    // Jobber's ids are the client's, an underscore, and the property's.
    clientId: cells.one('clientId', (typed) => readLine(100)(typed.replace(/_\d+$/, ''))),
    accountNumber: cells.one('accountNumber', (typed) => readLine(201)(plainNumber(typed))),
    email: emails[0] ?? null,
    phone: phones[0] ?? null,
    emails,
    phones,
    contacts: cells.one('contacts', (typed) => {
      const lines = readLines(4000)(typed);
      return lines.problem === undefined ? readContacts(lines.value) : lines;
    }),
    villaName: cells.one('villaName', readLine(100)) ?? names.job,
    gateCode: cells.one('gateCode', readLine(60)),
    directions: cells.one('directions', readLines(1000)),
    binLocation: cells.one('binLocation', readLine(300)),
    pin: cells.one('pin', (typed) => readPin(typed.slice(0, 300))),
    instructions: cells.one('instructions', readLines(1000)),
    notes: [
      ...readNotes(cells, table),
      ...(names.otherCompany ? [`Company: ${names.otherCompany}`] : []),
    ],
    price: cells.one('monthlyPrice', read.price),
    pickupPrice: cells.one('pickupPrice', read.price),
    plans: cells.one('plan', read.plans),
    startDate: cells.one('startDate', read.startDate),
    endDate: cells.one('endDate', read.date),
    status: cells.one('archived', readYesOrNo) ? 'cancelled' : cells.one('status', read.status),
    areaId: cells.one('area', read.area)?.id ?? null,
    pickupDays: cells.one('pickupDays', read.pickupDays),
    pickupWeek: cells.one('pickupWeek', read.date),
    stopOrder: cells.one('stopOrder', readStopOrder),
    billingMethod: cells.one('billingMethod', readBillingMethod),
    cycleMonths: cells.one('cycle', readCycle),
    dueDays: cells.one('terms', readDueDays),
    chargesLateFees: cells.one('lateFees', readYesOrNo),
    paidThrough: cells.one('paidThrough', read.date),
    balanceCents: cells.one('balance', read.balance),
    balanceDate: cells.one('balanceDate', read.balanceDate),
    problems: cells.problems,
    // Last, because V8 is slow to add fields after a spread.
    ...names,
    ...addresses,
  };
  if (given.damage) {
    const columns = given.cells.slice(0, table.columns.length).map((_, column) => column);
    row.problems = [{ row: given.number, message: given.damage, columns }];
  }
  return row;
}
