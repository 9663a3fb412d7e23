import { z } from 'zod';
import {
  countPaperStatements,
  listPaperStatements,
  noteStatementsPrinted,
  PAPER_BATCH,
  paperCounts,
} from '../../../contract/billing/bills-out.ts';
import {
  billingAlerts,
  dismissDisagreement,
  getBillingAlerts,
} from '../../../contract/billing/charges.ts';
import {
  getBalance,
  ledgerLine,
  listEntries,
  listOwnEntries,
} from '../../../contract/billing/entries.ts';
import {
  debtor,
  getInvoice,
  getOwnInvoice,
  listInvoices,
  listOverdue,
  listOwnInvoices,
  listPastGrace,
  searchInvoices,
} from '../../../contract/billing/invoices.ts';
import {
  getOwnStatement,
  getStatement,
  listOwnStatements,
  listStatements,
  notePrinted,
  statement,
  statementSummary,
} from '../../../contract/billing/statements.ts';
import { DONE, pageOf } from '../../../contract/fields.ts';
import type { Context } from '../../../platform/context.ts';
import { nothing } from '../../../platform/database.ts';
import { handle } from '../../../platform/http/handle.ts';
import type { Which } from '../books/summary.ts';
import { readInvoice, storedInvoice, withPayUrl } from './read-invoice.ts';

const invoicePage = pageOf(storedInvoice);
const foundInvoices = searchInvoices.response.extend(invoicePage.shape);
const entryPage = pageOf(ledgerLine);
const statementPage = pageOf(statementSummary);
const debtorPage = pageOf(debtor);
const storedStatement = statement.extend({ invoices: z.array(storedInvoice) });
const storedStatements = z.array(storedStatement);

interface Paging {
  limit?: number;
  offset?: number;
}

const paged = ({ limit, offset }: Paging): { p_limit?: number; p_offset?: number } => ({
  p_limit: limit,
  p_offset: offset,
});

const whose = (
  which: Which,
): { p_account_id?: string | null; p_subscription_id?: string | null } => ({
  p_account_id: which?.accountId,
  p_subscription_id: which?.subscriptionId,
});

function printable(
  context: Context,
  stored: z.infer<typeof storedStatement>,
): z.infer<typeof statement> {
  return { ...stored, invoices: stored.invoices.map(withPayUrl(context)) };
}

export const listEndpoints = [
  handle(listInvoices, async ({ query }, context) => {
    const args = { ...whose(query), ...paged(query), p_status: query.status };
    const { rows, total } = await context.db.call('list_invoices', args, invoicePage);
    return { rows: rows.map(withPayUrl(context)), total };
  }),

  handle(searchInvoices, async ({ query }, context) => {
    const { q, status, from, to } = query;
    const filter = { p_query: q, p_status: status, p_from: from, p_to: to };
    const args = { ...whose(query), ...paged(query), ...filter };
    const found = await context.db.call('list_invoices', args, foundInvoices);
    return { ...found, rows: found.rows.map(withPayUrl(context)) };
  }),

  handle(listOwnInvoices, async ({ query }, context) => {
    const args = { p_subscription_id: query.subscriptionId, ...paged(query) };
    const { rows, total } = await context.db.call('list_own_invoices', args, invoicePage);
    return { rows: rows.map(withPayUrl(context)), total };
  }),

  handle(getInvoice, ({ params }, context) => readInvoice(context, params.id)),

  handle(getOwnInvoice, ({ params }, context) =>
    context.db
      .call('get_own_invoice', { p_id: params.id }, storedInvoice)
      .then(withPayUrl(context)),
  ),

  handle(listEntries, ({ params, query }, { db }) =>
    db.call('list_entries', { p_account_id: params.id, ...paged(query) }, entryPage),
  ),

  handle(listOwnEntries, ({ query }, { db }) =>
    db.call('list_own_entries', { ...whose(query), ...paged(query) }, entryPage),
  ),

  handle(getBalance, ({ params, query }, { db }) =>
    db.call('get_balance', { p_account_id: params.id, p_on: query.on }, getBalance.response),
  ),

  handle(listStatements, ({ params, query }, { db }) =>
    db.call('list_statements', { p_account_id: params.id, ...paged(query) }, statementPage),
  ),

  handle(listOwnStatements, ({ query }, { db }) =>
    db.call('list_own_statements', { ...whose(query), ...paged(query) }, statementPage),
  ),

  handle(getStatement, async ({ params }, context) =>
    printable(
      context,
      await context.db.call('get_statement', { p_id: params.id }, storedStatement),
    ),
  ),

  handle(getOwnStatement, async ({ params }, context) => {
    const stored = await context.db.call('get_own_statement', { p_id: params.id }, storedStatement);
    return printable(context, stored);
  }),

  handle(notePrinted, async ({ params }, { system }) => {
    await system.call('note_printed', { p_account_id: params.id }, nothing);
    return DONE;
  }),

  handle(countPaperStatements, ({ query }, { db }) =>
    db.call('count_paper_statements', { p_month: query.month }, paperCounts),
  ),

  handle(listPaperStatements, async ({ query }, context) => {
    const args = {
      p_month: query.month,
      p_with_printed: query.which === 'all',
      p_after: query.after,
      p_limit: PAPER_BATCH,
    };
    const stored = await context.db.call('list_paper_statements', args, storedStatements);
    return stored.map((each) => printable(context, each));
  }),

  handle(noteStatementsPrinted, async ({ body }, { system }) => {
    await system.call('note_statements_printed', { p_ids: body.statementIds }, nothing);
    return DONE;
  }),

  handle(listOverdue, ({ query }, { db }) =>
    db.call('list_debtors', { p_is_past_grace: false, ...paged(query) }, debtorPage),
  ),

  handle(listPastGrace, ({ query }, { db }) =>
    db.call('list_debtors', { p_is_past_grace: true, ...paged(query) }, debtorPage),
  ),

  handle(getBillingAlerts, (_, { db }) => db.call('get_billing_alerts', {}, billingAlerts)),

  handle(dismissDisagreement, async ({ params }, { db }) => {
    await db.call('dismiss_alert', { p_id: params.id }, nothing);
    return DONE;
  }),
];
