import { z } from 'zod';
import { IMPORT_FIELDS } from '../../domain/imports/fields.ts';
import { cents, id, isoDate } from '../fields.ts';

export const importField = z.enum(IMPORT_FIELDS);

/** The fields in which a file's own words can be matched to ours. */
export const wordField = z.enum(['plan', 'area', 'status']);
export type WordField = z.infer<typeof wordField>;

/** Of what is new, to hold against the old books. `monthlyCents` counts active properties. */
export const importTotals = z.object({
  accounts: z.int(),
  properties: z.int(),
  monthlyCents: cents,
  owedCents: cents,
  creditCents: cents,
});
export type ImportTotals = z.infer<typeof importTotals>;

/** `row` counts as a spreadsheet does, from the top of the file. */
const remark = z.object({ row: z.int(), message: z.string() });
export type Remark = z.infer<typeof remark>;

const customer = z.object({
  name: z.string(),
  email: z.string().nullable(),
  phone: z.string().nullable(),
  address: z.string(),
  estate: z.string().nullable(),
  villaName: z.string().nullable(),
});
export type ShownCustomer = z.infer<typeof customer>;

export const importReport = z.object({
  /** How many properties were created or, in a preview, would be. */
  created: z.int(),
  unchanged: z.int(),
  /** How many stored properties get changed values. */
  updated: z.int(),
  /** To undo it by. Null if nothing was stored. */
  importId: id.nullable(),
  /** Stands for the figures of this preview. */
  shown: z.string(),
  totals: importTotals,
  /** With any, nothing is stored. */
  problems: z.array(remark),
  /** What the office should know, though it stops nothing. */
  notices: z.array(remark),
  /** The workbook's sheet that was read. */
  sheet: z.string().nullable(),
  /** Its other sheets that look like customer lists, and were not read. */
  otherSheets: z.array(z.string()),
  /** The file's columns, left to right. A null `field` is a column that is left out. */
  columns: z.array(
    z.object({ heading: z.string(), field: importField.nullable(), example: z.string() }),
  ),
  /** Rows that may be another row, or a stored customer, again. `isSame` is how each is taken. */
  twins: z.array(
    z.object({
      row: z.int(),
      otherRow: z.int().nullable(),
      isSame: z.boolean(),
      given: customer,
      other: customer,
    }),
  ),
  /** What the file has anew for stored customers. It is brought in only with `update`. */
  changes: z.array(
    z.object({
      row: z.int(),
      name: z.string(),
      label: z.string(),
      from: z.string(),
      to: z.string(),
    }),
  ),
  /** The first new customers, as they were understood. */
  preview: z.array(
    customer.extend({
      row: z.int(),
      plan: z.string(),
      monthlyPriceCents: cents,
      startDate: isoDate,
      area: z.string().nullable(),
      status: z.string(),
      accountName: z.string(),
      accountNumber: z.int().nullable(),
      mailingAddress: z.string().nullable(),
      /** The account's other e-mail addresses and phones. */
      otherContacts: z.array(z.string()),
      pickupDays: z.array(z.int()).nullable(),
      paidThrough: isoDate.nullable(),
      balanceCents: cents,
    }),
  ),
});
export type ImportReport = z.infer<typeof importReport>;

/** With what the page needs to offer a cure for each problem. */
export const mendableReport = importReport.extend({
  problems: z.array(
    remark.extend({
      /** The cells to correct, counted from 0. */
      columns: z.array(z.int()),
      /** The choice that settles it for all rows at once, if there is one. */
      choice: z.enum(['columns', 'plan', 'words', 'dateOrder', 'balances']).optional(),
    }),
  ),
  /** The file's words that are none of ours. */
  words: z.array(z.object({ field: wordField, word: z.string(), rows: z.int() })),
  plans: z.array(z.object({ id, name: z.string() })),
  areas: z.array(z.object({ id, name: z.string() })),
});
export type MendableReport = z.infer<typeof mendableReport>;
export type Problem = MendableReport['problems'][number];
