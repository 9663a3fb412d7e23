import { z } from 'zod';
import type { ImportField, ImportReport } from '../../contract/imports/import.ts';
import type { DateOrder } from '../../domain/read-date.ts';
import type { RequestContext } from '../../platform/context.ts';
import { readCatalogue, type Catalogue } from '../plans/index.ts';
import { remembering } from './remembering.ts';
import { areaReader, planReader } from './rows/look-ups.ts';
import { readCustomer, type NewCustomer, type ReadRow } from './rows/read-customer.ts';
import { readTable, type Table } from './rows/read-table.ts';
import { startDateReader } from './rows/start-dates.ts';

export interface ImportOptions {
  dryRun: boolean;
  columns?: (ImportField | null)[];
  sheet?: string | null;
  dateOrder?: DateOrder | null;
}

const PREVIEW_ROWS = 10;

/** For each row given: whether it is stored already, and the first of the rows that mean the same. */
const matches = z.array(z.object({ isStored: z.boolean(), first: z.int() }));

interface Sorted {
  fresh: (NewCustomer & { row: number })[];
  unchanged: number;
  problems: ImportReport['problems'];
}

function readRows(table: Table, catalogue: Catalogue, { dateOrder }: ImportOptions): ReadRow[] {
  if (table.headerProblems.length > 0) return [];
  const readers = {
    plans: remembering(planReader(catalogue.plans)),
    area: remembering(areaReader(catalogue.areas)),
    startDate: remembering(startDateReader(table, catalogue.today, dateOrder)),
  };
  return table.rows.map((row) => readCustomer(row, readers));
}

const termsOf = (customer?: NewCustomer): string =>
  JSON.stringify([customer?.items, customer?.startDate, customer?.status]);

/** A row that is stored already is never altered, so what else is wrong with it does not matter. */
function sortRows(rows: ReadRow[], matched: z.infer<typeof matches>): Sorted {
  const sorted: Sorted = { fresh: [], unchanged: 0, problems: [] };
  rows.forEach(({ row, customer, problems }, index) => {
    const { isStored = false, first = index } = matched[index] ?? {};
    const twin = first === index ? undefined : rows[first];
    if (isStored) {
      sorted.unchanged += 1;
    } else if (!customer) {
      sorted.problems.push(...problems.map((message) => ({ row, message })));
    } else if (!twin) {
      sorted.fresh.push({ ...customer, row });
    } else if (!twin.customer || termsOf(twin.customer) === termsOf(customer)) {
      sorted.unchanged += 1;
    } else {
      const message = `Row ${twin.row} has the same customer and address, with another plan, price, start date or status. Keep one of them; several plans go in one cell, between commas.`;
      sorted.problems.push({ row, message });
    }
  });
  return sorted;
}

function preview(fresh: Sorted['fresh'], { plans, areas }: Catalogue): ImportReport['preview'] {
  return fresh.slice(0, PREVIEW_ROWS).map((customer) => ({
    ...customer,
    name: `${customer.firstName} ${customer.lastName}`.trim(),
    plan: customer.items
      .map(({ planId }) => plans.find(({ id }) => id === planId)?.name)
      .join(', '),
    monthlyPriceCents: customer.items.reduce((sum, item) => sum + item.priceCents, 0),
    area: areas.find(({ id }) => id === customer.areaId)?.name ?? null,
  }));
}

export async function importCustomerFile(
  { db, system }: RequestContext,
  bytes: Uint8Array,
  options: ImportOptions,
): Promise<ImportReport> {
  const table = await readTable(bytes, options.columns, options.sheet);
  const catalogue = await readCatalogue(db);
  const rows = readRows(table, catalogue, options);
  const identities = rows.map(({ identity }) => identity);
  const { fresh, unchanged, problems } = sortRows(
    rows,
    await system.call('match_customers', { p_rows: identities }, matches),
  );

  let created = fresh.length;
  if (!options.dryRun) {
    created =
      problems.length > 0 ? 0 : await system.call('import_customers', { p_rows: fresh }, z.int());
  }
  return {
    created,
    // An import that ran at the same moment may have stored some of the fresh rows.
    unchanged: unchanged + (problems.length > 0 ? 0 : fresh.length - created),
    problems: [...table.headerProblems, ...problems],
    sheet: table.sheet.name,
    otherSheets: table.otherSheets,
    columns: table.columns,
    preview: preview(fresh, catalogue),
  };
}
