import {
  getAccount,
  getOwnAccount,
  listAccounts,
} from '../../../supabase/functions/_shared/contract/accounts/accounts.ts';
import { listEntries } from '../../../supabase/functions/_shared/contract/billing/entries.ts';
import { listStatements } from '../../../supabase/functions/_shared/contract/billing/statements.ts';
import { getOwnBilling } from '../../../supabase/functions/_shared/contract/billing/billing.ts';
import {
  countPaperStatements,
  listComingStatements,
  listPaperStatements,
} from '../../../supabase/functions/_shared/contract/billing/bills-out.ts';
import {
  findPayers,
  listDeposits,
  listHeldCash,
} from '../../../supabase/functions/_shared/contract/billing/deposits.ts';
import {
  getAging,
  listChases,
} from '../../../supabase/functions/_shared/contract/billing/debts.ts';
import { listPriceRises } from '../../../supabase/functions/_shared/contract/billing/price-rises.ts';
import { listContent } from '../../../supabase/functions/_shared/contract/site/content.ts';
import {
  getDashboardMonths,
  getDashboardStats,
  getToday,
} from '../../../supabase/functions/_shared/contract/reports/dashboard.ts';
import {
  getRevenue,
  getTrends,
} from '../../../supabase/functions/_shared/contract/reports/charts.ts';
import { exportCsv } from '../../../supabase/functions/_shared/contract/reports/exports.ts';
import {
  getPacket,
  listMonths,
} from '../../../supabase/functions/_shared/contract/reports/months.ts';
import { getDriverDay } from '../../../supabase/functions/_shared/contract/driver/driver.ts';
import {
  listOwnInvoices,
  listPastGrace,
  searchInvoices,
} from '../../../supabase/functions/_shared/contract/billing/invoices.ts';
import { getBoard } from '../../../supabase/functions/_shared/contract/pickups/board.ts';
import { listOwnPickups } from '../../../supabase/functions/_shared/contract/pickups/pickups.ts';
import { listPlans } from '../../../supabase/functions/_shared/contract/plans/plans.ts';
import { listReviews } from '../../../supabase/functions/_shared/contract/reviews/reviews.ts';
import { getSite } from '../../../supabase/functions/_shared/contract/site/site.ts';
import {
  getOwnSubscription,
  listSubscriptions,
} from '../../../supabase/functions/_shared/contract/subscriptions/subscriptions.ts';
import { searchOffice } from '../../../supabase/functions/_shared/contract/accounts/search.ts';
import { listHistory } from '../../../supabase/functions/_shared/contract/history/history.ts';
import {
  getSubscriptionTable,
  listTableIds,
} from '../../../supabase/functions/_shared/contract/subscriptions/table.ts';
import type { SampleStack } from './sample-stack.ts';

/** How many times slower each may be with ten times the data. */
export const FLAT = 1.5;
const LINEAR = 10;

const PAGE = { limit: 25 };

export const READS = [
  { name: 'Business details', who: 'visitor', endpoint: getSite, growth: FLAT },
  { name: 'Plans', who: 'visitor', endpoint: listPlans, growth: FLAT },
  { name: 'Site text', who: 'visitor', endpoint: listContent, growth: FLAT },
  { name: 'Reviews', who: 'visitor', endpoint: listReviews, growth: FLAT },
  { name: 'Portal: subscription', who: 'customer', endpoint: getOwnSubscription, growth: FLAT },
  { name: 'Portal: balance', who: 'customer', endpoint: getOwnBilling, growth: FLAT },
  { name: 'Portal: invoices', who: 'customer', endpoint: listOwnInvoices, growth: FLAT },
  { name: 'Portal: pickups', who: 'customer', endpoint: listOwnPickups, growth: FLAT },
  { name: 'Portal: account', who: 'customer', endpoint: getOwnAccount, growth: FLAT },
  { name: "A driver's day", who: 'driver', endpoint: getDriverDay, growth: FLAT, trips: 2 },
  { name: "The day's board", who: 'admin', endpoint: getBoard, growth: LINEAR },
  {
    name: 'Subscriptions, a page',
    who: 'admin',
    endpoint: listSubscriptions,
    query: PAGE,
    growth: FLAT,
  },
  {
    name: 'Search',
    who: 'admin',
    endpoint: listSubscriptions,
    query: { q: 'nunez fish', ...PAGE },
    growth: LINEAR,
  },
  { name: 'The table, a page', who: 'admin', endpoint: getSubscriptionTable, growth: LINEAR },
  {
    name: 'The table, filtered and sorted',
    who: 'admin',
    endpoint: getSubscriptionTable,
    query: { weekday: 1, sort: 'balance', order: 'desc' },
    growth: LINEAR,
  },
  { name: 'The table, selecting all', who: 'admin', endpoint: listTableIds, growth: LINEAR },
  {
    name: 'The search box, words',
    who: 'admin',
    endpoint: searchOffice,
    query: { q: 'nunez fish' },
    growth: LINEAR,
  },
  {
    name: 'The search box, a number',
    who: 'admin',
    endpoint: searchOffice,
    query: { q: '1204' },
    growth: LINEAR,
  },
  {
    name: 'Invoices, with totals',
    who: 'admin',
    endpoint: searchInvoices,
    query: PAGE,
    growth: LINEAR,
  },
  {
    name: 'Invoices, a search',
    who: 'admin',
    endpoint: searchInvoices,
    query: { q: 'nunez fish', ...PAGE },
    growth: LINEAR,
  },
  { name: 'History, a page', who: 'admin', endpoint: listHistory, growth: LINEAR },
  { name: 'Debts being chased', who: 'admin', endpoint: listChases, growth: LINEAR },
  { name: 'An account', who: 'admin', endpoint: getAccount, growth: FLAT },
  { name: 'Its entries', who: 'admin', endpoint: listEntries, query: PAGE, growth: FLAT },
  { name: 'Its statements', who: 'admin', endpoint: listStatements, query: PAGE, growth: FLAT },
  { name: 'Accounts, a page', who: 'admin', endpoint: listAccounts, query: PAGE, growth: LINEAR },
  {
    name: 'Accounts, a search',
    who: 'admin',
    endpoint: listAccounts,
    query: { q: 'nunez fish', ...PAGE },
    growth: LINEAR,
  },
  {
    name: 'Past grace, a page',
    who: 'admin',
    endpoint: listPastGrace,
    query: PAGE,
    growth: LINEAR,
  },
  {
    name: 'The coming run, a batch',
    who: 'admin',
    endpoint: listComingStatements,
    growth: FLAT,
  },
  {
    name: 'Paper statements, counted',
    who: 'admin',
    endpoint: countPaperStatements,
    growth: LINEAR,
  },
  { name: 'Paper statements, a batch', who: 'admin', endpoint: listPaperStatements, growth: FLAT },
  {
    name: 'Deposits, a page',
    who: 'admin',
    endpoint: listDeposits,
    query: { limit: 15 },
    growth: FLAT,
  },
  {
    name: 'Who paid',
    who: 'admin',
    endpoint: findPayers,
    query: { q: 'nunez fish' },
    growth: LINEAR,
  },
  { name: 'Cash with drivers', who: 'admin', endpoint: listHeldCash, growth: FLAT },
  { name: 'Dashboard figures', who: 'admin', endpoint: getDashboardStats, growth: LINEAR },
  { name: 'Dashboard chart', who: 'admin', endpoint: getDashboardMonths, growth: LINEAR },
  { name: 'Dashboard: today', who: 'admin', endpoint: getToday, growth: LINEAR },
  { name: 'Charts: twelve months', who: 'admin', endpoint: getTrends, growth: LINEAR },
  { name: 'Charts: plans and routes', who: 'admin', endpoint: getRevenue, growth: LINEAR },
  { name: 'Aging, today', who: 'admin', endpoint: getAging, growth: LINEAR },
  {
    name: 'Aging, a past day',
    who: 'admin',
    endpoint: getAging,
    query: { on: '2027-01-31' },
    growth: LINEAR,
  },
  { name: 'Price rises', who: 'admin', endpoint: listPriceRises, growth: LINEAR },
  { name: 'Months', who: 'admin', endpoint: listMonths, growth: FLAT },
  {
    name: "An open month's packet",
    who: 'admin',
    endpoint: getPacket,
    params: { month: '2027-02' },
    growth: LINEAR,
  },
  {
    name: "A month's journal",
    who: 'admin',
    endpoint: exportCsv,
    params: { file: 'journal.csv' },
    query: { from: '2027-02-01', to: '2027-02-28' },
    growth: LINEAR,
  },
];

/** A read that takes an id is of the stack's sample account. */
export const partsOf = (read: (typeof READS)[number], { accountId }: SampleStack) => ({
  query: read.query,
  params: { id: accountId, ...read.params },
});
