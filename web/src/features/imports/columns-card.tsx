import { IMPORT_FIELDS, IMPORT_LABELS, REPEATED_FIELDS } from '@domain/imports/fields.ts';
import { useState, type ReactNode } from 'react';
import { plural } from '@/lib/plural.ts';
import { Button } from '@/ui/button.tsx';
import { Callout } from '@/ui/callout.tsx';
import { Card } from '@/ui/card.tsx';
import { SelectField } from '@/ui/select-field.tsx';
import type { DraftProps } from './draft.ts';

export function ColumnsCard({ report, draft, onChange }: DraftProps): ReactNode {
  const faults = report.problems.filter(({ choice }) => choice === 'columns');
  const [isOpen, setOpen] = useState(faults.length > 0);
  const fields = draft.columns ?? report.columns.map(({ field }) => field);
  const columns = report.columns
    .map(({ heading, example }, index) => ({
      index,
      label: heading || `Column ${index + 1}`,
      example,
      isShown: Boolean(heading || example),
    }))
    .filter(({ isShown }) => isShown);
  const placeless = columns.filter(({ index, example }) => example && !fields[index]);

  const empty = columns.filter(({ index, example }) => !example && !fields[index]);

  function choose(index: number, value: string): void {
    const chosen = IMPORT_FIELDS.find((field) => field === value) ?? null;
    const freed = fields.map((field) =>
      field && field === chosen && !REPEATED_FIELDS.includes(field) ? null : field,
    );
    onChange({ columns: freed.with(index, chosen) });
  }
  const keepAsNotes = (): void =>
    onChange({
      columns: fields.map((field, at) =>
        placeless.some(({ index }) => index === at) ? 'note' : field,
      ),
    });

  return (
    <Card
      title="Columns"
      description={`${fields.filter(Boolean).length} of ${plural(columns.length, 'column')}${report.sheet ? ` of the sheet “${report.sheet}”` : ''} are read.${empty.length > 0 ? ` ${plural(empty.length, 'is', 'are')} empty.` : ''}`}
      actions={
        <Button
          variant="secondary"
          size="sm"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          {isOpen ? 'Hide Columns' : 'Change Columns'}
        </Button>
      }
    >
      {faults.map(({ message }) => (
        <Callout key={message} tone="danger" className="not-last:mb-4">
          {message}
        </Callout>
      ))}
      {placeless.length > 0 && (
        <Callout
          tone="warning"
          className="not-last:mb-4"
          title={`${plural(placeless.length, 'column has', 'columns have')} no place, and will be left out`}
          action={
            <Button variant="secondary" size="sm" onClick={keepAsNotes}>
              Keep as Private Notes
            </Button>
          }
        >
          {placeless.map(({ label }) => label).join(', ')}
        </Callout>
      )}
      {isOpen && (
        <div className="grid grid-cols-1 gap-4 min-[380px]:grid-cols-2 lg:grid-cols-4">
          {columns.map(({ index, label, example }) => (
            <SelectField
              key={index}
              label={label}
              hint={example}
              className="wrap-anywhere"
              value={fields[index] ?? ''}
              onChange={(event) => choose(index, event.target.value)}
            >
              <option value="">Leave out</option>
              {IMPORT_FIELDS.map((field) => (
                <option key={field} value={field}>
                  {IMPORT_LABELS[field]}
                </option>
              ))}
            </SelectField>
          ))}
        </div>
      )}
    </Card>
  );
}
