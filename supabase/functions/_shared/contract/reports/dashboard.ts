import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import { cents, instant, isoDate } from '../fields.ts';

export const getDashboardStats = defineEndpoint({
  method: 'GET',
  path: '/api/admin/dashboard-stats',
  access: 'read-books',
  summary: 'The four figures of the dashboard',
  response: z.object({
    activeSubscriptions: z.int(),
    /** Dollars: the agreed prices of active subscriptions, without fees. */
    monthlyRevenue: z.number(),
    /** In the last 30 days, without unpaid checkouts. */
    newSignups: z.int(),
    serviceAreas: z.int(),
  }),
});

export const getDashboardMonths = defineEndpoint({
  method: 'GET',
  path: '/api/admin/dashboard-months',
  access: 'read-books',
  summary: 'Signups and money received in each of the last twelve months, oldest first',
  response: z.array(z.object({ month: isoDate, signups: z.int(), revenueCents: cents })),
});

export const getOperations = defineEndpoint({
  method: 'GET',
  path: '/api/admin/operations',
  access: 'read-books',
  summary: 'Whether jobs run and mail leaves',
  response: z.object({
    jobsLastRanAt: instant.nullable(),
    /** No job has run for a quarter of an hour. */
    jobsStopped: z.boolean(),
    /** The names of the jobs whose last run failed. */
    failingJobs: z.array(z.string()),
    /** Mail that has waited a quarter of an hour, or that was given up on in the last week. */
    stuckMail: z.int(),
    waitingCalls: z.int(),
  }),
});

export const getToday = defineEndpoint({
  method: 'GET',
  path: '/api/admin/today',
  access: 'read-books',
  summary: 'The money that has come in, and what waits for the office',
  response: z.object({
    date: isoDate,
    /** Less what was reversed or refunded. */
    receivedTodayCents: cents,
    receivedMonthCents: cents,
    pendingSubscriptions: z.int(),
    /** Zero for staff who may not moderate them. */
    pendingReviews: z.int(),
    /** Last month, until it is closed. */
    monthToClose: isoDate.nullable(),
  }),
});
