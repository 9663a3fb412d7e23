import { getOwnBilling } from '../../../supabase/functions/_shared/contract/billing/billing.ts';
import { listContent } from '../../../supabase/functions/_shared/contract/site/content.ts';
import {
  getDashboardMonths,
  getDashboardStats,
} from '../../../supabase/functions/_shared/contract/reports/dashboard.ts';
import { getDriverDay } from '../../../supabase/functions/_shared/contract/driver/driver.ts';
import { listOwnInvoices } from '../../../supabase/functions/_shared/contract/billing/invoices.ts';
import { listOwnPickups } from '../../../supabase/functions/_shared/contract/pickups/pickups.ts';
import { listPlans } from '../../../supabase/functions/_shared/contract/plans/plans.ts';
import { listReviews } from '../../../supabase/functions/_shared/contract/reviews/reviews.ts';
import { getSite } from '../../../supabase/functions/_shared/contract/site/site.ts';
import {
  getOwnSubscription,
  listSubscriptions,
} from '../../../supabase/functions/_shared/contract/subscriptions/subscriptions.ts';

/** How many times slower each may be with ten times the data. */
const FLAT = 1.5;
const LINEAR = 10;

export const READS = [
  { name: 'Business details', who: 'visitor', endpoint: getSite, growth: FLAT },
  { name: 'Plans', who: 'visitor', endpoint: listPlans, growth: FLAT },
  { name: 'Site text', who: 'visitor', endpoint: listContent, growth: FLAT },
  { name: 'Reviews', who: 'visitor', endpoint: listReviews, growth: FLAT },
  { name: 'Portal: subscription', who: 'customer', endpoint: getOwnSubscription, growth: FLAT },
  { name: 'Portal: balance', who: 'customer', endpoint: getOwnBilling, growth: FLAT },
  { name: 'Portal: invoices', who: 'customer', endpoint: listOwnInvoices, growth: FLAT },
  { name: 'Portal: pickups', who: 'customer', endpoint: listOwnPickups, growth: FLAT },
  { name: "A driver's day", who: 'driver', endpoint: getDriverDay, growth: FLAT, trips: 2 },
  {
    name: 'Subscriptions, a page',
    who: 'admin',
    endpoint: listSubscriptions,
    query: { limit: 25 },
    growth: FLAT,
  },
  {
    name: 'Search',
    who: 'admin',
    endpoint: listSubscriptions,
    query: { q: 'nunez fish', limit: 25 },
    growth: LINEAR,
  },
  { name: 'Dashboard figures', who: 'admin', endpoint: getDashboardStats, growth: LINEAR },
  { name: 'Dashboard chart', who: 'admin', endpoint: getDashboardMonths, growth: LINEAR },
];
