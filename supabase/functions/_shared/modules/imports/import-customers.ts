import { z } from 'zod';
import type { ImportChoices } from '../../contract/imports/import.ts';
import type { MendableReport } from '../../contract/imports/report.ts';
import { findHeader } from '../../domain/imports/find-header.ts';
import type { Sheet } from '../../domain/imports/sheet.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { RequestContext } from '../../platform/context.ts';
import { digest } from '../../platform/digest.ts';
import { readCatalogue, type Catalogue } from '../plans/index.ts';
import { previewOf, totalsOf } from './plan/figures.ts';
import { emptyPlan, planImport, type ImportPlan } from './plan/plan-import.ts';
import { recordsOf } from './plan/records.ts';
import { readStored, type Stored } from './plan/stored.ts';
import { checkColumns } from './rows/check-columns.ts';
import { readRow } from './rows/read-row.ts';
import { readTable, type Table } from './rows/read-table.ts';
import { readersFor } from './rows/readers.ts';

export interface ImportOptions extends ImportChoices {
  dryRun?: boolean;
  sheet?: string | null;
  fileName?: string | null;
  previewRows: number;
  startsTodayUnlessGiven?: boolean;
}

const TRIES = 3;

async function prepare(
  table: Table,
  catalogue: Catalogue,
  stored: Stored,
  options: ImportOptions,
): Promise<{ plan: ImportPlan; report: MendableReport }> {
  const startDate = options.startDate ?? (options.startsTodayUnlessGiven ? catalogue.today : null);
  const choices = { ...options, startDate };
  const read = readersFor(table, catalogue, choices);
  const skipped = new Set(options.skip);
  const rows = table.rows.filter(({ number }) => !skipped.has(number));
  const faults = checkColumns(table, choices);
  const plan =
    faults.length > 0
      ? emptyPlan(faults)
      : planImport(
          rows.map((row) => readRow(row, table, read)),
          read,
          catalogue,
          stored,
          choices,
        );

  const totals = totalsOf(plan);
  const { unchanged, problems, notices, twins, changes } = plan;
  const report = {
    created: totals.properties,
    unchanged,
    updated: options.update ? plan.updates.length : 0,
    importId: null,
    shown: await digest([totals, unchanged, options.update && changes]),
    totals,
    problems,
    notices,
    twins,
    changes,
    sheet: table.sheet.name,
    otherSheets: table.otherSheets,
    columns: table.columns,
    preview: previewOf(plan, catalogue, options.previewRows),
    words: [...read.unknownWords.values()],
    plans: catalogue.plans.filter(({ isActive }) => isActive),
    areas: catalogue.areas,
  };
  return { plan, report };
}

function refuseUnlessReady(report: MendableReport, shown?: string | null): void {
  const [problem] = report.problems;
  if (problem) {
    const message = `Nothing was imported. Row ${problem.row}: ${problem.message}`;
    const { problems, unchanged, sheet, otherSheets, columns, preview } = report;
    throw new ApiError(
      422,
      'import_problems',
      message,
      { body: message },
      {
        created: 0,
        unchanged,
        sheet,
        otherSheets,
        columns,
        preview,
        problems: problems.map(({ row, message }) => ({ row, message })),
      },
    );
  }
  if (shown && shown !== report.shown) {
    throw new ApiError(
      409,
      'figures_changed',
      'The figures have changed since you saw them, so nothing was imported. Please look again.',
    );
  }
}

export async function importSheets(
  { db, system }: RequestContext,
  sheets: Sheet[],
  options: ImportOptions,
): Promise<MendableReport> {
  const table = await readTable(await findHeader(sheets, options.sheet), options.columns);

  for (let tries = 0; tries < TRIES; tries++) {
    const [catalogue, stored] = await Promise.all([readCatalogue(db), readStored(system)]);
    const { plan, report } = await prepare(table, catalogue, stored, options);
    if (options.dryRun) return report;
    refuseUnlessReady(report, options.shown);
    if (plan.clients.length === 0 && report.updated === 0) return report;

    const importId = await system.call(
      'store_import',
      {
        p_stamp: stored.stamp,
        p_file_name: options.fileName ?? null,
        p_totals: report.totals,
        p_records: JSON.stringify(recordsOf(plan, options.update ?? false)),
      },
      z.string().nullable(),
    );
    // Null means that someone was added meanwhile, who may be in this file too.
    if (importId) return { ...report, importId };
  }
  throw new ApiError(
    409,
    'edited_meanwhile',
    'Customers are being added just now. Nothing was imported. Please try again.',
  );
}
