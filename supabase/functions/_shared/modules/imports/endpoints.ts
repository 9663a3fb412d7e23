import { z } from 'zod';
import { firstSteps, getFirstSteps } from '../../contract/imports/first-steps.ts';
import {
  importCustomers,
  importRows,
  listImports,
  pastImport,
  undoImport,
} from '../../contract/imports/import.ts';
import { TooLargeFile, UnreadableFile } from '../../domain/imports/sheet.ts';
import { ApiError } from '../../platform/api-error.ts';
import { handle } from '../../platform/http/handle.ts';
import { importSheets } from './import-customers.ts';
import { openSheets } from './sheets/open-sheets.ts';

function refuseFile(error: unknown): never {
  if (!(error instanceof UnreadableFile)) throw error;
  const [status, code] =
    error instanceof TooLargeFile ? [413, 'too_large'] : [400, 'unreadable_file'];
  throw new ApiError(status, code, error.message, { body: error.message });
}

const isYes = (word?: string): boolean | undefined =>
  word === undefined ? undefined : word === '1' || word === 'true';

export const importEndpoints = [
  handle(importCustomers, ({ query, body }, context) =>
    openSheets(body)
      .then((sheets) =>
        importSheets(context, sheets, {
          ...query,
          dryRun: isYes(query.dryRun),
          findAreas: isYes(query.findAreas),
          update: isYes(query.update),
          previewRows: 10,
        }),
      )
      .catch(refuseFile),
  ),

  handle(importRows, ({ body: { rows, sheet = null, ...options } }, context) =>
    importSheets(
      context,
      [{ name: sheet, rows: (limit) => Promise.resolve(rows.slice(0, limit)) }],
      {
        ...options,
        previewRows: 500,
        startsTodayUnlessGiven: true,
      },
    ).catch(refuseFile),
  ),

  handle(listImports, (_, { db }) => db.call('list_imports', {}, z.array(pastImport))),

  handle(undoImport, ({ params }, { system }) =>
    system.call('undo_import', { p_id: params.id }, pastImport),
  ),

  handle(getFirstSteps, (_, { db }) => db.call('get_first_steps', {}, firstSteps)),
];
