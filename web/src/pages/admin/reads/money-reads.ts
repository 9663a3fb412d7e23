import { countPaperStatements } from '@contract/billing/bills-out.ts';
import { getBillingAlerts } from '@contract/billing/charges.ts';
import { getAging, getLadder } from '@contract/billing/debts.ts';
import { getDeposit, listDeposits, listHeldCash } from '@contract/billing/deposits.ts';
import { getInvoice, listPastGrace, searchInvoices } from '@contract/billing/invoices.ts';
import { listPriceRises } from '@contract/billing/price-rises.ts';
import { getStatement } from '@contract/billing/statements.ts';
import { listAllPlans } from '@contract/plans/plans.ts';
import { getRevenue, getTrends } from '@contract/reports/charts.ts';
import { getDashboardMonths } from '@contract/reports/dashboard.ts';
import { getReceipts } from '@contract/reports/exports.ts';
import { getJournalNames } from '@contract/reports/journal.ts';
import { getPacket, listMonths } from '@contract/reports/months.ts';
import { listAllAreas } from '@contract/settings/areas.ts';
import { comingRunRead } from '@/features/billing/bills-out/api/use-coming-run.ts';
import {
  paperIn,
  paperStatementsRead,
} from '@/features/billing/bills-out/api/use-paper-statements.ts';
import { invoiceFilterIn } from '@/features/billing/invoices/filter-in-address.ts';
import { readIfValid, readOf } from '@/lib/read-of.ts';
import { offsetIn } from '@/lib/use-address-state.ts';
import type { PageReads } from './page-reads.ts';

export const MONEY_READS: PageReads = {
  billing: ({ search }) => [
    readOf(getBillingAlerts),
    readOf(listPastGrace, { query: { limit: 10, offset: 0 } }),
    readOf(searchInvoices, { query: { ...invoiceFilterIn(search), limit: 20, offset: 0 } }),
  ],
  'billing/invoices/:id': ({ id }) => [readOf(getInvoice, { params: { id } })],
  'statements/:id': ({ id }) => [readOf(getStatement, { params: { id } })],
  debts: ({ search }) => [
    // A day is in the address while it is being typed, and the report waits for a pause.
    !search.has('on') && readOf(getAging, { query: { limit: 50, offset: offsetIn(search) } }),
    readOf(getLadder),
  ],
  'price-rises': () => [readOf(listPriceRises), readOf(listAllPlans), readOf(listAllAreas)],
  bills: ({ asked }) => [
    readIfValid(countPaperStatements, { query: { month: asked('month') } }),
    comingRunRead,
  ],
  'bills/print': ({ search }) => [paperStatementsRead(paperIn(search))],
  deposits: () => [readOf(listDeposits, { query: { limit: 15, offset: 0 } }), readOf(listHeldCash)],
  'deposits/:id': ({ id }) => [readOf(getDeposit, { params: { id } })],
  reports: ({ asked }) => [readIfValid(getReceipts, { query: { month: asked('month') } })],
  charts: ({ asked }) => [
    readOf(getDashboardMonths),
    readOf(getTrends),
    readIfValid(getRevenue, { query: { month: asked('month') } }),
  ],
  months: () => [readOf(listMonths), readOf(getJournalNames)],
  'months/:month': ({ month }) => [
    { ...readOf(getPacket, { params: { month } }), isOnArrivalOnly: true },
  ],
};
