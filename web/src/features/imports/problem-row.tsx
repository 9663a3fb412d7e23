import type { MendableReport, Problem } from '@contract/imports/report.ts';
import { useState, type ReactNode } from 'react';
import { Button } from '@/ui/button.tsx';
import { TextArea } from '@/ui/text-area.tsx';
import { TextField } from '@/ui/text-field.tsx';

interface ProblemRowProps {
  row: number;
  problems: Problem[];
  columns: MendableReport['columns'];
  cells: string[];
  onCorrect: (cells: string[]) => void;
  onSkip: () => void;
}

const NAMING = ['accountName', 'name', 'firstName', 'lastName'];

export function ProblemRow({
  row,
  problems,
  columns,
  cells,
  onCorrect,
  onSkip,
}: ProblemRowProps): ReactNode {
  const [typed, setTyped] = useState(columns.map((_, column) => cells[column] ?? ''));
  const faulty = [...new Set(problems.flatMap((problem) => problem.columns))];
  const name = [
    ...new Set(cells.filter((_, column) => NAMING.includes(columns[column]?.field ?? ''))),
  ].join(' ');
  const surplus = cells.slice(columns.length).filter(Boolean);

  return (
    <li className="py-3 first:pt-0 last:pb-0">
      <form
        aria-label={`Row ${row}`}
        onSubmit={(event) => {
          event.preventDefault();
          onCorrect(typed);
        }}
      >
        <p className="text-[0.9375rem] font-medium wrap-anywhere text-ink-900">
          Row {row} <span className="ml-1 font-normal text-ink-600">{name.slice(0, 100)}</span>
        </p>
        {problems.map(({ message }) => (
          <p key={message} className="text-sm wrap-anywhere text-coral-700">
            {message}
          </p>
        ))}
        {surplus.length > 0 && (
          <p className="text-sm wrap-anywhere text-ink-600">
            Left over: {surplus.join(', ').slice(0, 300)}
          </p>
        )}
        <div className="mt-2 flex flex-wrap items-end gap-3">
          {faulty.map((column) => {
            const Input = cells[column]?.includes('\n') ? TextArea : TextField;
            return (
              <Input
                key={column}
                className="grow basis-56 sm:max-w-sm"
                label={columns[column]?.heading || `Column ${column + 1}`}
                value={typed[column]}
                onChange={({ target }: { target: { value: string } }) =>
                  setTyped(typed.with(column, target.value))
                }
              />
            );
          })}
          <div className="flex gap-2">
            {faulty.length > 0 && (
              <Button type="submit" variant="secondary">
                Correct
              </Button>
            )}
            <Button variant="quiet" onClick={onSkip}>
              Skip Row
            </Button>
          </div>
        </div>
      </form>
    </li>
  );
}
