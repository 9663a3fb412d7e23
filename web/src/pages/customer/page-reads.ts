import { getOwnInvoice } from '@contract/billing/invoices.ts';
import { getOwnStatement } from '@contract/billing/statements.ts';
import { listOwnCheckouts } from '@contract/calendars/own-calendars.ts';
import { listPlans } from '@contract/plans/plans.ts';
import { listOnCallDays } from '@contract/requests/on-call.ts';
import { getAreaMap } from '@contract/settings/areas.ts';
import { ownAccountRead } from '@/features/accounts/api/use-own-account.ts';
import { billingRead } from '@/features/billing/api/use-billing.ts';
import { checkoutSessionRead } from '@/features/billing/checkout/api/use-checkout-session.ts';
import { ownChasesRead } from '@/features/billing/debts/api/use-chases.ts';
import { ownEntriesRead } from '@/features/billing/entries/api/use-entries.ts';
import { ownStatementsRead } from '@/features/billing/statements/api/use-statements.ts';
import { ownCalendarsRead } from '@/features/calendars/api/use-calendars.ts';
import { closuresRead } from '@/features/closures/api/use-closure-notices.ts';
import { ownWaysRead } from '@/features/messages/api/use-ways.ts';
import { allOwnPickupsRead } from '@/features/pickups/api/use-all-own-pickups.ts';
import { holdsRead } from '@/features/pickups/api/use-holds.ts';
import { ownPickupsRead } from '@/features/pickups/api/use-own-pickups.ts';
import { ownReferralsRead } from '@/features/promotions/api/use-own-referrals.ts';
import { reminderSettingsRead } from '@/features/reminders/api/use-reminder-settings.ts';
import { ownRequestsRead } from '@/features/requests/api/use-own-requests.ts';
import { ownSubscriptionRead } from '@/features/subscriptions/portal/api/use-own-subscription.ts';
import { ownAddressRead } from '@/features/subscriptions/service-address/api/use-own-address.ts';
import { readOf, type CallRead } from '@/lib/read-of.ts';
import type { Read } from '@/lib/read.ts';
import { publicRead } from '@/lib/use-public-read.ts';
import type { PageReads } from './place-reads.ts';

const shell = [closuresRead];
const plansRead = publicRead(listPlans.path);
const ownHoldsRead = (id: string): CallRead => holdsRead('customer', id);
const onCallRead = (subscriptionId: string): CallRead =>
  readOf(listOnCallDays, { query: { subscriptionId } });
const checkoutsRead = (subscriptionId: string): CallRead =>
  readOf(listOwnCheckouts, { query: { subscriptionId } });

const dashboard: PageReads = {
  general: [...shell, ownChasesRead],
  ofProperty: [ownPickupsRead, ownHoldsRead, ownSubscriptionRead, ownAddressRead, ownRequestsRead],
  ofPaidProperty: [onCallRead],
  ofAccount: [ownAccountRead],
};
const addProperty: PageReads = {
  general: [...shell, plansRead, publicRead(getAreaMap.path)],
  ofAccount: [ownAccountRead],
};

/** By the router's path, all that the cards of a page in the portal's shell read as it opens. */
export const PAGE_READS: Record<string, PageReads> = {
  dashboard,
  pickups: {
    general: [...shell, reminderSettingsRead, ownWaysRead, ownCalendarsRead],
    ofProperty: [ownPickupsRead, ownHoldsRead],
    ofPaidProperty: [onCallRead, checkoutsRead],
  },
  properties: { general: [...shell, allOwnPickupsRead, ownCalendarsRead] },
  record: { general: shell, ofProperty: [ownPickupsRead] },
  requests: { general: shell, ofProperty: [ownRequestsRead] },
  billing: {
    general: [...shell, plansRead],
    ofPaidProperty: [(id: string): CallRead => billingRead('customer', id)],
    ofAccount: [ownAccountRead, ownStatementsRead, ownEntriesRead, ownReferralsRead],
  },
  'add-property': addProperty,
  'add-property/cancel': addProperty,
};

/** The pages that stand outside the shell, and show no chosen property. */
export const LONE_PAGE_READS: Record<string, (id: string, search: URLSearchParams) => Read[]> = {
  'statements/:id': (id) => [readOf(getOwnStatement, { params: { id } })],
  'billing/invoices/:id': (id) => [readOf(getOwnInvoice, { params: { id } })],
  'add-property/success': (_, search) => search.getAll('session_id').map(checkoutSessionRead),
};
