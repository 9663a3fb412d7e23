import { exportCsv, getReceipts, receipts } from '../../contract/reports/exports.ts';
import { getJournalNames, updateJournalNames } from '../../contract/reports/journal.ts';
import { exportSubscriptionTable, subscriptionTable } from '../../contract/subscriptions/table.ts';
import { asJson } from '../../platform/database.ts';
import { handle } from '../../platform/http/handle.ts';
import { csvFile } from './csv.ts';
import { exportFile } from './export-file.ts';
import { journalFacts, journalRows, storedNames } from './journal.ts';
import { tableFile } from './table-file.ts';

export const exportEndpoints = [
  handle(exportCsv, async ({ params: { file }, query }, context) => {
    if (file !== 'journal.csv') return exportFile(context, file, query);
    const range = { p_from: query.from, p_to: query.to };
    const facts = await context.db.call('get_journal_facts', range, journalFacts);
    return csvFile(file, journalRows(facts));
  }),

  handle(exportSubscriptionTable, async ({ body }, { db }) => {
    const args = { p_filter: asJson(body) };
    return tableFile((await db.call('get_subscription_table', args, subscriptionTable)).rows);
  }),

  handle(getJournalNames, (_, { db }) => db.call('get_journal_names', {}, storedNames)),

  handle(updateJournalNames, ({ body }, { db }) =>
    db.call('set_journal_names', { p_names: asJson(body) }, storedNames),
  ),

  handle(getReceipts, ({ query }, { db }) =>
    db.call('get_receipts', { p_month: query.month }, receipts),
  ),
];
