import { importCustomers } from '../../contract/imports/import.ts';
import { ApiError } from '../../platform/api-error.ts';
import { handle } from '../../platform/http/handle.ts';
import { importCustomerFile } from './import-customers.ts';

export const importEndpoints = [
  handle(importCustomers, async ({ query, body }, context) => {
    const dryRun = query.dryRun === '1' || query.dryRun === 'true';
    const report = await importCustomerFile(context, body, { ...query, dryRun });
    const [problem] = report.problems;
    if (dryRun || !problem) return report;
    const message = `Nothing was imported. Row ${problem.row}: ${problem.message}`;
    throw new ApiError(422, 'import_problems', message, { body: message }, report);
  }),
];
