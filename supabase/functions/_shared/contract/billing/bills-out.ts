import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import {
  blankable,
  calendarDate,
  cents,
  done,
  id,
  integer,
  isoDate,
  oneOf,
  requiredOr,
} from '../fields.ts';
import { statement } from './statements.ts';

const comingStatement = z.object({
  accountId: id,
  accountNumber: z.int(),
  name: z.string(),
  byCard: z.boolean(),
  getsPaper: z.boolean(),
  /** The new charges. 0 for an account that was billed on the last 1st and will not be now. */
  totalCents: cents,
  /** What the last 1st billed. With `differences`, it makes the total. */
  lastCents: cents,
  isBilled: z.boolean(),
  differences: z.array(z.object({ description: z.string(), amountCents: cents })),
});
export type ComingStatement = z.infer<typeof comingStatement>;

export const listComingStatements = defineEndpoint({
  method: 'GET',
  path: '/api/admin/coming-statements',
  access: 'read-books',
  summary: 'What the next 1st will bill, 100 accounts at a time. Send `next` back as `after`',
  query: z.object({ after: integer(0, 2_000_000_000).optional() }),
  response: z.object({
    date: isoDate,
    rows: z.array(comingStatement),
    next: z.int().nullable(),
  }),
});

/** Any day of the month. Left out, it is the present one. */
const whichMonth = z.object({ month: blankable(calendarDate) });

export const paperCounts = z.object({
  month: isoDate,
  today: isoDate,
  count: z.int(),
  unprintedCount: z.int(),
  /** The accounts among them that have no mailing address, and the first ten of those. */
  unaddressedCount: z.int(),
  unaddressed: z.array(z.object({ id, name: z.string() })),
});
export type PaperCounts = z.infer<typeof paperCounts>;

export const countPaperStatements = defineEndpoint({
  method: 'GET',
  path: '/api/admin/paper-statements/count',
  access: 'read-books',
  summary: "How many of a month's statements go out on paper",
  query: whichMonth,
  response: paperCounts,
});

export const PAPER_BATCH = 50;

export const listPaperStatements = defineEndpoint({
  method: 'GET',
  path: '/api/admin/paper-statements',
  access: 'read-books',
  summary: `A month's paper statements, ${PAPER_BATCH} at a time. Send the last one's id as \`after\``,
  query: whichMonth.extend({
    which: oneOf(['unprinted', 'all']).optional(),
    after: blankable(id),
  }),
  response: z.array(statement),
});

export const noteStatementsPrinted = defineEndpoint({
  method: 'POST',
  path: '/api/admin/paper-statements/printed',
  access: 'payments',
  summary: 'Note that these statements were printed, and so that their accounts have had a bill',
  body: z.object({
    statementIds: z
      .array(id, { error: requiredOr('Must be a list') })
      .max(PAPER_BATCH, `At most ${PAPER_BATCH} at a time`),
  }),
  response: done,
  repeatable: true,
});
