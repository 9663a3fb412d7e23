import { exportCsv, getReceipts, receipts } from '../../contract/reports/exports.ts';
import { handle } from '../../platform/http/handle.ts';
import { exportFile } from './export-file.ts';

export const exportEndpoints = [
  handle(exportCsv, ({ params, query }, context) => exportFile(context, params.file, query)),

  handle(getReceipts, ({ query }, { db }) =>
    db.call('get_receipts', { p_month: query.month }, receipts),
  ),
];
