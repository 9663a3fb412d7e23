import {
  getBalance,
  ledgerLine,
  listEntries,
  listOwnEntries,
} from '../../../contract/billing/entries.ts';
import {
  getInvoice,
  getOwnInvoice,
  listInvoices,
  listOwnInvoices,
  searchInvoices,
} from '../../../contract/billing/invoices.ts';
import { pageOf } from '../../../contract/fields.ts';
import { handle } from '../../../platform/http/handle.ts';
import { paged, whose } from './list-arguments.ts';
import { readInvoice, storedInvoice, withPayUrl } from './read-invoice.ts';

const invoicePage = pageOf(storedInvoice);
const foundInvoices = searchInvoices.response.extend(invoicePage.shape);
const entryPage = pageOf(ledgerLine);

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
];
