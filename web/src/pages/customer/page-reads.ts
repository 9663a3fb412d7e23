import { getSite } from '@contract/site/site.ts';
import { getAreaMap } from '@contract/settings/areas.ts';
import { listPlans } from '@contract/plans/plans.ts';
import { ownAccountRead } from '@/features/accounts/api/use-own-account.ts';
import { billingRead } from '@/features/billing/api/use-billing.ts';
import { ownChasesRead } from '@/features/billing/debts/api/use-chases.ts';
import { ownEntriesRead } from '@/features/billing/entries/api/use-entries.ts';
import { ownStatementsRead } from '@/features/billing/statements/api/use-statements.ts';
import { ownCalendarsRead } from '@/features/calendars/api/use-calendars.ts';
import { closuresRead } from '@/features/closures/api/use-closure-notices.ts';
import { ownWaysRead } from '@/features/messages/api/use-ways.ts';
import { holdsRead } from '@/features/pickups/api/use-holds.ts';
import { ownPickupsRead } from '@/features/pickups/api/use-own-pickups.ts';
import { reminderSettingsRead } from '@/features/reminders/api/use-reminder-settings.ts';
import { ownRequestsRead } from '@/features/requests/api/use-own-requests.ts';
import { ownSubscriptionRead } from '@/features/subscriptions/portal/api/use-own-subscription.ts';
import { ownAddressRead } from '@/features/subscriptions/service-address/api/use-own-address.ts';
import type { Read } from '@/lib/read.ts';
import { publicRead } from '@/lib/use-public-read.ts';
import type { PageReads } from './read-ahead.ts';

const shell = [publicRead(getSite.path), closuresRead];
const plansRead = publicRead(listPlans.path);
const ownHoldsRead = (id: string): Read => holdsRead('customer', id);

/** A card whose read is missing here still works, but a round trip later. */
export const PAGE_READS: Partial<Record<string, PageReads>> = {
  dashboard: {
    general: [...shell, ownChasesRead],
    ofProperty: [
      ownPickupsRead,
      ownHoldsRead,
      ownSubscriptionRead,
      ownAddressRead,
      ownRequestsRead,
    ],
    ofAccount: [ownAccountRead],
  },
  pickups: {
    general: [...shell, reminderSettingsRead, ownWaysRead, ownCalendarsRead],
    ofProperty: [ownPickupsRead, ownHoldsRead],
  },
  properties: { general: [...shell, ownCalendarsRead] },
  record: { general: shell, ofProperty: [ownPickupsRead] },
  requests: { general: shell, ofProperty: [ownRequestsRead] },
  billing: {
    general: [...shell, plansRead],
    ofProperty: [(id: string): Read => billingRead('customer', id)],
    ofAccount: [ownAccountRead, ownStatementsRead, ownEntriesRead],
  },
  'add-property': {
    general: [...shell, plansRead, publicRead(getAreaMap.path)],
    ofAccount: [ownAccountRead],
  },
};
