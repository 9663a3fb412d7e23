import { z } from 'zod';
import { BILLING_METHODS } from '../../domain/billing/terms.ts';
import { MAX_COLUMNS, MAX_IMPORT_BYTES, TOO_MANY_ROWS } from '../../domain/imports/sheet.ts';
import { defineEndpoint } from '../endpoint.ts';
import { blankable, byId, flag, id, instant, oneOf, optionalText, text } from '../fields.ts';
import { importField, importReport, importTotals, mendableReport, wordField } from './report.ts';

const yesOrNo = oneOf(['1', '0', 'true', 'false']).optional();
const cell = optionalText({ max: 200 });

/** One value for all rows, spelled as in a cell. A cell that is not empty wins over it. */
const forAllRows = {
  plan: cell,
  startDate: cell,
  area: cell,
  billingMethod: blankable(oneOf(BILLING_METHODS)),
  cycle: cell,
  terms: cell,
  /** The day from which opening balances count and age. Left out, today. */
  balanceDate: cell,
};

const howToRead = {
  ...forAllRows,
  dateOrder: blankable(oneOf(['month-first', 'day-first'])),
  /** What it means when every row of one account has the same balance. */
  balances: blankable(oneOf(['per-property', 'per-account'])),
  /** The `shown` of a preview. If its figures no longer hold, the answer is 409. */
  shown: optionalText({ max: 100 }),
};

export const importCustomers = defineEndpoint({
  method: 'POST',
  path: '/api/admin/import',
  access: 'import',
  summary:
    'Import a CSV, TSV or xlsx file, all or nothing. With problems, a real import answers 422',
  query: z.object({
    dryRun: yesOrNo,
    /** A field for each column, between commas, blank to leave one out: `name,,email`. */
    columns: text({ min: 0, max: 4000 })
      .transform((list) => list.split(',').map((field) => field.trim() || null))
      .pipe(z.array(importField.nullable()))
      .optional(),
    /** The name of the workbook's sheet to read. */
    sheet: blankable(text({ max: 100 })),
    ...howToRead,
    /** Find a missing area by the estate in the address. Left out, only for a file with an order of stops. */
    findAreas: yesOrNo,
    /** Bring in what has changed in the file for customers who are here already. */
    update: yesOrNo,
  }),
  body: 'bytes',
  maxBytes: MAX_IMPORT_BYTES,
  response: importReport,
});

const rowNumbers = z.array(z.int()).max(TOO_MANY_ROWS).optional();

export const importChoices = z.object({
  ...howToRead,
  columns: z.array(importField.nullable()).max(MAX_COLUMNS).optional(),
  findAreas: flag.optional(),
  update: flag.optional(),
  /** The file's own words, each with the plan, area or status that it means. An empty area is none. */
  words: z
    .array(z.object({ field: wordField, word: z.string(), means: z.string().max(200) }))
    .max(1000)
    .optional(),
  skip: rowNumbers,
  /** Likely twins that are, or are not, one customer. */
  same: rowNumbers,
  different: rowNumbers,
});
export type ImportChoices = z.output<typeof importChoices>;

export const importRows = defineEndpoint({
  method: 'POST',
  path: '/api/admin/imports',
  access: 'import',
  summary:
    "Import a sheet's rows, header included, as the page does. A missing start date is today",
  body: importChoices.extend({
    dryRun: flag.optional(),
    fileName: optionalText({ max: 300 }),
    sheet: optionalText({ max: 200 }),
    rows: z
      .array(
        z.object({
          number: z.int(),
          cells: z.array(z.string()).max(MAX_COLUMNS),
          damage: z.string().max(200).optional(),
        }),
      )
      .max(TOO_MANY_ROWS),
  }),
  maxBytes: 2 * MAX_IMPORT_BYTES,
  response: mendableReport,
});

export const pastImport = z.object({
  id,
  fileName: z.string().nullable(),
  importedAt: instant,
  totals: importTotals,
  updated: z.int(),
  isUndone: z.boolean(),
  /** Why it can no longer be undone. */
  whyFinal: z.string().nullable(),
});
export type PastImport = z.infer<typeof pastImport>;

export const listImports = defineEndpoint({
  method: 'GET',
  path: '/api/admin/imports',
  access: 'import',
  summary: 'The last ten imports, newest first',
  response: z.array(pastImport),
});

export const undoImport = defineEndpoint({
  method: 'POST',
  path: '/api/admin/imports/:id/undo',
  access: 'import',
  summary: 'Take a whole import back. 409 once its customers were billed, served or written to',
  params: byId,
  repeatable: true,
  response: pastImport,
});
