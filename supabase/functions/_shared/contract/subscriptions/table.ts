import { z } from 'zod';
import { BILLING_METHODS } from '../../domain/billing/terms.ts';
import { WEEK } from '../../domain/week.ts';
import { defineEndpoint } from '../endpoint.ts';
import {
  blankable,
  cents,
  id,
  isoDate,
  oneOf,
  optionalText,
  pageOf,
  paging,
  weekday,
} from '../fields.ts';
import { SUBSCRIPTION_STATUSES } from './subscriptions.ts';

export const STANDINGS = [
  'owing',
  'overdue',
  'ahead',
  'suspended',
  'on-hold',
  'leaving',
  'card',
  'invoice',
  'paper',
] as const;
export type Standing = (typeof STANDINGS)[number];

const SORTS = [
  'name',
  'account',
  'address',
  'area',
  'days',
  'plan',
  'price',
  'balance',
  'status',
] as const;

/** The most that one action takes, and a body with room for as many ids twice. */
export const MOST_SELECTED = 5000;
export const SELECTION_BYTES = 500_000;

export const tableFilter = z.object({
  q: optionalText({ max: 200 }),
  status: blankable(oneOf(SUBSCRIPTION_STATUSES)),
  areaId: blankable(id),
  planId: blankable(id),
  weekday: blankable(weekday),
  standing: blankable(oneOf(STANDINGS)),
  /** Left out, the best matches come first, and then it goes by last name. */
  sort: blankable(oneOf(SORTS)),
  order: blankable(oneOf(['asc', 'desc'])),
});
export type TableFilter = z.infer<typeof tableFilter>;

const tableRow = z.object({
  id,
  accountId: id,
  accountNumber: z.int(),
  name: z.string(),
  phone: z.string().nullable(),
  email: z.string().nullable(),
  address: z.string(),
  villaName: z.string().nullable(),
  areaName: z.string().nullable(),
  weekdays: z.array(z.literal(WEEK)),
  everyWeeks: z.int(),
  isOnCall: z.boolean(),
  plans: z.array(z.string()),
  monthlyCents: cents,
  /** The account's balance or, where it has several properties, this one's open invoices. */
  balanceCents: cents,
  billingMethod: z.enum(BILLING_METHODS),
  status: z.enum(SUBSCRIPTION_STATUSES),
  endDate: isoDate.nullable(),
  isPastGrace: z.boolean(),
  isSuspended: z.boolean(),
  isOnHold: z.boolean(),
});
export type TableRow = z.infer<typeof tableRow>;

/** The totals are of all that match, and not of the page. */
export const subscriptionTable = pageOf(tableRow).extend({
  /** Of the active ones. */
  monthlyCents: cents,
  owedCents: cents,
  onAccountCents: cents,
});
export type SubscriptionTable = z.infer<typeof subscriptionTable>;

export const getSubscriptionTable = defineEndpoint({
  method: 'GET',
  path: '/api/admin/subscription-table',
  access: 'read-books',
  summary: 'Subscriptions with their pickup days and balances, filtered, sorted and added up',
  query: tableFilter.extend(paging),
  response: subscriptionTable,
});

export const listTableIds = defineEndpoint({
  method: 'GET',
  path: '/api/admin/subscription-table/ids',
  access: 'read-books',
  summary: 'The ids of the first 5,000 subscriptions that match, to select them all',
  query: tableFilter,
  response: z.array(id),
  total: true,
});

export const exportSubscriptionTable = defineEndpoint({
  method: 'POST',
  path: '/api/admin/subscription-table/export',
  access: 'export',
  summary: 'All rows of the table that match, or a selection of them, as CSV. It changes nothing',
  body: tableFilter.extend({ subscriptionIds: z.array(id).max(MOST_SELECTED).optional() }),
  maxBytes: SELECTION_BYTES,
  response: 'bytes',
  repeatable: true,
});
