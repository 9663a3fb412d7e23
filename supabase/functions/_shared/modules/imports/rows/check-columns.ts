import type { ImportChoices } from '../../../contract/imports/import.ts';
import type { Problem } from '../../../contract/imports/report.ts';
import {
  IMPORT_LABELS,
  REPEATED_FIELDS,
  type ImportField,
} from '../../../domain/imports/fields.ts';
import type { Table } from './read-table.ts';

/** Columns that are missing or doubled. With any, the rows cannot be read. */
export function checkColumns({ header, places }: Table, choices: ImportChoices): Problem[] {
  const lacks = (...fields: ImportField[]): boolean => !fields.some((field) => places.has(field));
  const problem = (message: string, choice: Problem['choice'] = 'columns'): Problem => ({
    row: header.number,
    message,
    columns: [],
    choice,
  });
  const missing = (label: string): Problem =>
    problem(`No column was found for ${label}. Add one, or choose which it is.`);

  return [
    lacks('name', 'firstName', 'company', 'accountName') && missing('Full name or First name'),
    lacks('address', 'mailingAddress') && missing('Address'),
    lacks('plan') &&
      !choices.plan &&
      problem('No column was found for Plan. Choose one plan for all rows.', 'plan'),
    lacks('startDate') &&
      !choices.startDate &&
      problem('No column was found for Start date. Choose one day for all rows.'),
    ...[...places].map(
      ([field, columns]) =>
        columns.length > 1 &&
        !REPEATED_FIELDS.includes(field) &&
        problem(`Two columns are chosen for ${IMPORT_LABELS[field]}.`),
    ),
  ].filter((each) => each !== false);
}
