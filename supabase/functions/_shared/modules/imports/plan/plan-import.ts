import type { ImportChoices } from '../../../contract/imports/import.ts';
import type { ImportReport, Problem, Remark } from '../../../contract/imports/report.ts';
import type { IslandDate } from '../../../domain/island-date.ts';
import { formatMoney, type Cents } from '../../../domain/money.ts';
import type { Catalogue } from '../../plans/index.ts';
import { nameKey } from '../rows/read-names.ts';
import type { Row } from '../rows/read-row.ts';
import type { Readers } from '../rows/readers.ts';
import { newAccount, type NewAccount } from './account.ts';
import { updateOf, type Update } from './changes.ts';
import { findClients, numberOf } from './clients.ts';
import { readForAllRows } from './for-all-rows.ts';
import { indexBy } from './keys.ts';
import { matchRows } from './match.ts';
import { newProperty, type NewProperty } from './new-property.ts';
import { openingBalance } from './opening-balance.ts';
import { contactsOf, type NewContact } from './people.ts';
import type { Stored, StoredProperty } from './stored.ts';

/** What one client of the file adds. */
export interface Client {
  accountId: string;
  /** Missing where it joins a stored account. */
  account?: NewAccount;
  accountName: string;
  accountNumber: number | null;
  contacts: NewContact[];
  properties: NewProperty[];
  opening?: { subscriptionId: string; amountCents: Cents; date: IslandDate };
}

export interface ImportPlan {
  clients: Client[];
  /** Offered always, and stored only if asked for. */
  updates: Update[];
  changes: ImportReport['changes'];
  unchanged: number;
  problems: Problem[];
  notices: Remark[];
  twins: ImportReport['twins'];
}

export const emptyPlan = (problems: Problem[] = []): ImportPlan => ({
  clients: [],
  updates: [],
  changes: [],
  unchanged: 0,
  problems,
  notices: [],
  twins: [],
});

const termsOf = (row: Row): string =>
  JSON.stringify([
    row.plans?.map(({ id }) => id),
    row.price,
    row.startDate,
    row.status,
    row.balanceCents,
    row.pickupDays,
    row.gateCode,
  ]);

/** Works out all that an import would do. It stores nothing. */
export function planImport(
  rows: Row[],
  read: Readers,
  catalogue: Catalogue,
  stored: Stored,
  choices: ImportChoices,
): ImportPlan {
  const all = readForAllRows(choices, read, catalogue);
  const { groups, headings } = findClients(rows);
  const matches = matchRows(
    rows.filter((row) => !headings.has(row)),
    stored,
    choices,
  );
  const plan = { ...emptyPlan(), twins: matches.twins };
  const takenNumbers = new Set(stored.accountNumbers);
  const takenIds = new Set([...stored.hidden, ...stored.properties].map(({ id }) => id));
  const byNumber = indexBy(stored.properties, ({ accountNumber }) => String(accountNumber));
  const notice = ({ row }: Row, message: string): unknown => plan.notices.push({ row, message });

  /** Unless changes are asked for, a stored row is not altered, so what is wrong with it does not matter. */
  function planStored(row: Row, property: StoredProperty): void {
    const update = updateOf(row, property, catalogue);
    if (update.shown.length > 0) plan.updates.push(update);
    plan.changes.push(...update.shown);
    if (!choices.update || update.shown.length === 0) plan.unchanged += 1;
    if (!choices.update) return;
    plan.problems.push(...row.problems);
    if (row.status && row.status !== property.status) {
      notice(
        row,
        `The file says ${row.status}, and we have ${property.status}. A status moves money, so change it on the customer’s page.`,
      );
    }
  }

  function planRepeat(row: Row, first: Row): void {
    if (matches.stored.has(first) || termsOf(first) === termsOf(row)) {
      plan.unchanged += 1;
      notice(row, `Repeats row ${first.row}, and is left out.`);
      return;
    }
    plan.problems.push({
      row: row.row,
      message: `Row ${first.row} has the same customer and address, with another plan, price, start date, status, balance, day or gate code. Keep one of them; several plans go in one cell, between commas.`,
      columns: row.cells.columnsOf('address'),
    });
  }

  function planRow(row: Row): NewProperty[] {
    const property = matches.stored.get(row);
    const first = matches.repeats.get(row);
    if (property) planStored(row, property);
    else if (first) planRepeat(row, first);
    else if (matches.passed.has(row)) plan.unchanged += 1;
    else if (headings.has(row))
      plan.problems.push(...row.problems.filter(({ message }) => !message.startsWith('Address')));
    else {
      const fresh = newProperty(row, all, read);
      plan.problems.push(...row.problems);
      if (
        fresh &&
        row.paidThrough &&
        row.paidThrough < fresh.billedThrough &&
        row.balanceCents === null
      ) {
        notice(
          row,
          'Paid through a day before the next 1st, with no balance. The days between are not billed.',
        );
      }
      const isOnCall = (row.plans ?? all.plans)?.some(({ pickupPrice }) => pickupPrice !== null);
      if (fresh && row.pickupPrice && !isOnCall) {
        row.notes.push(`Price per pickup in the old books: ${row.pickupPrice}`);
        notice(row, 'Its plan is not on call, so the price per pickup is kept as a private note.');
      }
      if (fresh) return [takenIds.has(fresh.id) ? { ...fresh, id: crypto.randomUUID() } : fresh];
    }
    return [];
  }

  function storedAccountOf(group: Row[]): StoredProperty | undefined {
    const matched = group.map((row) => matches.stored.get(row)).find(Boolean);
    const [row] = group;
    if (matched || !row) return matched;
    return byNumber
      .get(String(numberOf(row)))
      ?.find(
        ({ accountName, values }) =>
          nameKey(accountName) === nameKey(row.accountName) ||
          (row.email && row.email === values.email),
      );
  }

  /** A stored account takes the balances of its new rows. If it has no entries yet, it can take all. */
  function planOpening(
    group: Row[],
    properties: NewProperty[],
    joined?: StoredProperty,
  ): Client['opening'] {
    const fresh = properties.map(({ row }) => row);
    const whole = openingBalance(group, group, choices);
    const [row] = group;
    const isLate =
      joined?.balanceCents === null && whole.amountCents !== 0 && fresh.length < group.length;
    if (row && joined && isLate) {
      plan.changes.push({
        row: row.row,
        name: joined.accountName,
        label: 'Opening balance',
        from: '',
        to: formatMoney(whole.amountCents),
      });
    } else if (
      row &&
      joined &&
      choices.update &&
      fresh.length === 0 &&
      row.balanceCents !== null &&
      whole.amountCents !== (joined.balanceCents ?? 0) &&
      !whole.problem
    ) {
      notice(
        row,
        `The file’s balance is ${formatMoney(whole.amountCents)}, and ours ${formatMoney(joined.balanceCents ?? 0)}. Record a payment, charge or credit on the account.`,
      );
    }

    const takesAll = !joined || (joined.balanceCents === null && choices.update);
    const { amountCents, date, problem } = takesAll ? whole : openingBalance(group, fresh, choices);
    if (problem) plan.problems.push(problem);
    const subscriptionId = properties[0]?.id ?? joined?.id;
    return amountCents !== 0 && subscriptionId
      ? { subscriptionId, amountCents, date: date ?? all.balanceDate }
      : undefined;
  }

  for (const everyRow of groups) {
    const properties = everyRow.flatMap(planRow);
    const group = everyRow.filter((row) => !matches.repeats.has(row) && !matches.passed.has(row));
    const joined = storedAccountOf(group);
    const opening = planOpening(group, properties, joined);
    const [first, ...others] = properties;
    const account =
      first && !joined
        ? newAccount(group, [first, ...others], all, takenNumbers, plan.notices)
        : undefined;
    const accountId = joined?.accountId ?? account?.id;
    if (!accountId || (!first && !opening)) continue;

    const ids = new Map(properties.map(({ row, id }) => [row, id]));
    if (account)
      first?.row.notes.push(...group.flatMap((row) => (headings.has(row) ? row.notes : [])));
    plan.clients.push({
      accountId,
      account,
      accountName: joined?.accountName ?? account?.name ?? '',
      accountNumber: joined?.accountNumber ?? account?.number ?? null,
      contacts: contactsOf(group, (row) => ids.get(row), !joined),
      properties,
      opening,
    });
  }
  for (const list of [plan.problems, plan.notices, plan.changes])
    list.sort((a, b) => a.row - b.row);
  return plan;
}
