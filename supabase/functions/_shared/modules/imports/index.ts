import { businessFileEndpoints } from './business-files.ts';
import { importEndpoints } from './endpoints.ts';

// The steps from bytes to rows, which the benchmark fuzzes without a database.
export { readRow } from './rows/read-row.ts';
export { readTable } from './rows/read-table.ts';
export { readersFor } from './rows/readers.ts';
export { openSheets } from './sheets/open-sheets.ts';

export const endpoints = [...importEndpoints, ...businessFileEndpoints];
