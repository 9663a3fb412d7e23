import { z } from 'zod';
import { LEAVING_REASONS } from '../billing/leaving.ts';
import { line } from '../billing/quote.ts';
import { defineEndpoint } from '../endpoint.ts';
import { cents, isoDate } from '../fields.ts';
import { calendarMonth } from './months.ts';

export const getTrends = defineEndpoint({
  method: 'GET',
  path: '/api/admin/trends',
  access: 'read-books',
  summary: 'Revenue and cancellations in each of the last twelve months, and why customers left',
  response: z.object({
    /** Oldest first. Revenue is what was billed, less credits other than write-offs. */
    months: z.array(z.object({ month: isoDate, revenueCents: cents, cancellations: z.int() })),
    /** The commonest first, and last those who gave none. */
    reasons: z.array(z.object({ reason: z.enum(LEAVING_REASONS).nullable(), count: z.int() })),
  }),
});

export const getRevenue = defineEndpoint({
  method: 'GET',
  path: '/api/admin/revenue',
  access: 'read-books',
  summary: 'What was billed in a month, by plan and by route: this month, if left out',
  query: z.object({ month: calendarMonth.optional() }),
  response: z.object({
    month: isoDate,
    /** Lines that are for no plan have only their kind. */
    byPlan: z.array(
      line.pick({ kind: true, amountCents: true }).extend({ name: z.string().nullable() }),
    ),
    /** By the route that each property is on today. */
    byRoute: z.array(z.object({ name: z.string().nullable(), amountCents: cents })),
    /** Either list, less this, is the month's revenue. */
    creditsCents: cents,
  }),
});
