import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import { blankable, isoDate, oneOf, text } from '../fields.ts';

const MAX_IMPORT_BYTES = 5 * 1024 * 1024;
export const MAX_IMPORT_ROWS = 5000;

export const importField = z.enum([
  'id',
  'firstName',
  'lastName',
  'name',
  'email',
  'phone',
  'address',
  'plan',
  'startDate',
  'area',
  'status',
  'monthlyPrice',
  'instructions',
]);
export type ImportField = z.infer<typeof importField>;

export const IMPORT_LABELS: Record<ImportField, string> = {
  id: 'Exported id',
  firstName: 'First name',
  lastName: 'Last name',
  name: 'Full name',
  email: 'Email',
  phone: 'Phone',
  address: 'Address',
  plan: 'Plan',
  startDate: 'Start date',
  area: 'Area',
  status: 'Status',
  monthlyPrice: 'Monthly price',
  instructions: 'Instructions',
};

const importReport = z.object({
  /** In a preview, how many would be created. */
  created: z.int(),
  unchanged: z.int(),
  /** `row` counts as a spreadsheet does, from the top of the file. */
  problems: z.array(z.object({ row: z.int(), message: z.string() })),
  /** The workbook's sheet that was read. */
  sheet: z.string().nullable(),
  /** Its other sheets that look like customer lists, and were not read. */
  otherSheets: z.array(z.string()),
  /** The file's columns, left to right. A null `field` is a column that is left out. */
  columns: z.array(
    z.object({ heading: z.string(), field: importField.nullable(), example: z.string() }),
  ),
  /** The first new customers, as they were understood. */
  preview: z.array(
    z.object({
      row: z.int(),
      name: z.string(),
      email: z.string().nullable(),
      phone: z.string().nullable(),
      address: z.string(),
      plan: z.string(),
      monthlyPriceCents: z.int(),
      startDate: isoDate,
      area: z.string().nullable(),
      status: z.string(),
    }),
  ),
});
export type ImportReport = z.infer<typeof importReport>;

export const importCustomers = defineEndpoint({
  method: 'POST',
  path: '/api/admin/import',
  access: 'import',
  summary:
    'Import a CSV, TSV or xlsx file, all or nothing. With problems, a real import answers 422',
  query: z.object({
    dryRun: oneOf(['1', '0', 'true', 'false']).optional(),
    /** A field for each column, between commas, blank to leave one out: `name,,email`. */
    columns: text({ min: 0, max: 2000 })
      .transform((list) => list.split(',').map((field) => field.trim() || null))
      .pipe(z.array(importField.nullable()))
      .optional(),
    /** The name of the workbook's sheet to read. */
    sheet: blankable(text({ max: 100 })),
    dateOrder: blankable(oneOf(['month-first', 'day-first'])),
  }),
  body: 'bytes',
  maxBytes: MAX_IMPORT_BYTES,
  response: importReport,
});
