import { getAccount, listAccounts } from '@contract/accounts/accounts.ts';
import { listContacts } from '@contract/accounts/contacts.ts';
import { getBilling } from '@contract/billing/billing.ts';
import { getBillingAlerts } from '@contract/billing/charges.ts';
import { listChases } from '@contract/billing/debts.ts';
import { listHolds } from '@contract/billing/holds.ts';
import { searchInvoices } from '@contract/billing/invoices.ts';
import { listCalendars, listCheckouts } from '@contract/calendars/calendars.ts';
import { listHistory } from '@contract/history/history.ts';
import { listNotes } from '@contract/history/notes.ts';
import { listImports } from '@contract/imports/import.ts';
import { listCalls } from '@contract/messages/calls.ts';
import { listMail } from '@contract/messages/mail-log.ts';
import { listMailings } from '@contract/messages/mailings.ts';
import { listWays } from '@contract/messages/ways.ts';
import { listSubscriptionPickups } from '@contract/pickups/pickups.ts';
import { listAllPlans } from '@contract/plans/plans.ts';
import { listRequests } from '@contract/requests/requests.ts';
import { getRouteStop, listRoutes } from '@contract/routes/routes.ts';
import { listAllAreas } from '@contract/settings/areas.ts';
import { countUninvited } from '@contract/subscriptions/customers.ts';
import { getServiceAddress } from '@contract/subscriptions/service-address.ts';
import { getSubscription, listSubscriptions } from '@contract/subscriptions/subscriptions.ts';
import { getSubscriptionTable } from '@contract/subscriptions/table.ts';
import { entriesRead } from '@/features/billing/entries/api/use-entries.ts';
import { statementsRead } from '@/features/billing/statements/api/use-statements.ts';
import { filterIn } from '@/features/subscriptions/table/filter-in-address.ts';
import { viewIn } from '@/features/subscriptions/table/use-view.ts';
import { readIfValid, readOf } from '@/lib/read-of.ts';
import { offsetIn } from '@/lib/use-address-state.ts';
import type { PageReads } from './page-reads.ts';

const plansAndAreas = [readOf(listAllPlans), readOf(listAllAreas)];
const LATEST = { limit: 5, offset: 0 };

export const CUSTOMER_READS: PageReads = {
  subscriptions: ({ search, asked }) => [
    viewIn(search) === 'table'
      ? readOf(getSubscriptionTable, {
          query: { ...filterIn(search), limit: 50, offset: offsetIn(search) },
        })
      : readIfValid(listSubscriptions, {
          query: { q: asked('q'), status: asked('status'), limit: 20, offset: offsetIn(search) },
        }),
    ...plansAndAreas,
  ],
  'subscriptions/:id': ({ id }) => [
    readOf(getSubscription, { params: { id } }),
    readOf(getBilling, { params: { id } }),
    readOf(listChases, { query: { subscriptionId: id } }),
    readOf(getServiceAddress, { params: { id } }),
    readOf(searchInvoices, { query: { subscriptionId: id, limit: 4, offset: 0 } }),
    readOf(countUninvited, { query: { subscriptionId: id } }),
    readOf(listWays, { query: { subscriptionId: id } }),
    readOf(listNotes, { params: { id } }),
    readOf(getRouteStop, { params: { id } }),
    readOf(listHolds, { params: { id } }),
    readOf(listSubscriptionPickups, { params: { id }, query: {} }),
    readOf(listCalendars, { params: { id } }),
    readOf(listCheckouts, { params: { id } }),
    readOf(listRequests, { query: { subscriptionId: id, ...LATEST } }),
    readOf(listHistory, { query: { subscriptionId: id, ...LATEST } }),
    readOf(listMail, { query: { subscriptionId: id, ...LATEST } }),
    readOf(listRoutes),
    ...plansAndAreas,
  ],
  'subscriptions/:id/record': ({ id }) => [
    readOf(getSubscription, { params: { id } }),
    readOf(listSubscriptionPickups, { params: { id }, query: {} }),
  ],
  accounts: ({ search, asked }) => [
    readIfValid(listAccounts, { query: { q: asked('q'), limit: 25, offset: offsetIn(search) } }),
    ...plansAndAreas,
  ],
  'accounts/:id': ({ id }) => [
    readOf(getAccount, { params: { id } }),
    entriesRead(id),
    readOf(listChases, { query: { accountId: id } }),
    readOf(getBillingAlerts),
    readOf(listContacts, { params: { id } }),
    readOf(listWays, { query: { accountId: id } }),
    statementsRead(id),
    readOf(listMail, { query: { accountId: id, ...LATEST } }),
    ...plansAndAreas,
  ],
  import: () => [readOf(listImports), readOf(countUninvited, { query: {} })],
  messages: () => [readOf(listAllAreas), readOf(listMailings, { query: { limit: 10, offset: 0 } })],
  calls: ({ asked }) => [
    readIfValid(listCalls, {
      query: { status: asked('status') ?? 'waiting', limit: 50, offset: 0 },
    }),
  ],
  mail: ({ asked }) => [
    readIfValid(listMail, { query: { status: asked('status'), limit: 25, offset: 0 } }),
  ],
};
