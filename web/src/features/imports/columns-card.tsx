import { IMPORT_LABELS, importField, type ImportReport } from '@contract/imports/import.ts';
import type { ReactNode } from 'react';
import { Card } from '@/ui/card.tsx';
import { SelectField } from '@/ui/select-field.tsx';
import type { Upload } from './api/use-import.ts';

interface ColumnsCardProps {
  report: ImportReport;
  upload: Upload;
  onChange: (upload: Upload) => void;
}

const DATE_ORDERS = [
  { value: 'month-first', label: 'March 4' },
  { value: 'day-first', label: '3 April' },
] as const;

export function ColumnsCard({ report, upload, onChange }: ColumnsCardProps): ReactNode {
  const fields = upload.columns?.split(',') ?? report.columns.map(({ field }) => field ?? '');

  function choose(column: number, chosen: string): void {
    const freed = fields.map((field) => (field === chosen ? '' : field));
    onChange({ ...upload, columns: freed.with(column, chosen).join() });
  }

  return (
    <Card
      title="Columns"
      description={`How each column${report.sheet ? ` of the sheet “${report.sheet}”` : ''} is read. Change any that is wrong.`}
    >
      <div className="grid grid-cols-1 gap-4 min-[380px]:grid-cols-2 lg:grid-cols-4">
        {report.columns.map(
          ({ heading, example }, column) =>
            (heading || example) && (
              <SelectField
                key={column}
                label={heading || `Column ${column + 1}`}
                hint={example}
                className="wrap-anywhere"
                value={fields[column] ?? ''}
                onChange={(event) => choose(column, event.target.value)}
              >
                <option value="">Leave out</option>
                {importField.options.map((field) => (
                  <option key={field} value={field}>
                    {IMPORT_LABELS[field]}
                  </option>
                ))}
              </SelectField>
            ),
        )}
        <SelectField
          label="The date 3/4 means"
          value={upload.dateOrder ?? ''}
          onChange={(event) =>
            onChange({
              ...upload,
              dateOrder: DATE_ORDERS.find(({ value }) => value === event.target.value)?.value,
            })
          }
        >
          <option value="">As the file shows</option>
          {DATE_ORDERS.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </SelectField>
      </div>
    </Card>
  );
}
