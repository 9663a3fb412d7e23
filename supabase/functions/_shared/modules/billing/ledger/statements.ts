import { z } from 'zod';
import {
  countPaperStatements,
  listPaperStatements,
  noteStatementsPrinted,
  PAPER_BATCH,
  paperCounts,
} from '../../../contract/billing/bills-out.ts';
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
import { paged, whose } from './list-arguments.ts';
import { storedInvoice, withPayUrl } from './read-invoice.ts';

const statementPage = pageOf(statementSummary);
const storedStatement = statement.extend({ invoices: z.array(storedInvoice) });
const storedStatements = z.array(storedStatement);

function printable(
  context: Context,
  stored: z.infer<typeof storedStatement>,
): z.infer<typeof statement> {
  return { ...stored, invoices: stored.invoices.map(withPayUrl(context)) };
}

export const statementEndpoints = [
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
];
