import { useState, type ReactNode } from 'react';
import { Checkbox } from './checkbox.tsx';
import { FieldGroup } from './field-group.tsx';
import { TextField } from './text-field.tsx';

const SHORT_LIST = 12;

export interface Choice {
  id: string;
  label: string;
  detail?: string;
}

interface ChoiceListProps {
  label: string;
  choices: Choice[];
  chosen: string[];
  error?: string;
  onChange: (chosen: string[]) => void;
}

/** Ticks some of many. A long list can be narrowed, and its first box ticks all that are shown. */
export function ChoiceList({
  label,
  choices,
  chosen,
  error,
  onChange,
}: ChoiceListProps): ReactNode {
  const [words, setWords] = useState('');
  const ticked = new Set(chosen);
  const shown = choices.filter((choice) =>
    `${choice.label} ${choice.detail ?? ''}`.toLowerCase().includes(words.trim().toLowerCase()),
  );

  function tick(some: Choice[], isTicked: boolean): void {
    const changed = new Set(some);
    onChange(
      choices
        .filter((each) => (changed.has(each) ? isTicked : ticked.has(each.id)))
        .map(({ id }) => id),
    );
  }

  return (
    <FieldGroup label={`${label} (${chosen.length} of ${choices.length})`} error={error}>
      {choices.length > SHORT_LIST && (
        <TextField
          label="Narrow the list"
          hideLabel
          type="search"
          placeholder="Narrow by estate, address or name"
          className="mb-2"
          value={words}
          onChange={({ target }) => setWords(target.value)}
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
      )}
      <div className="max-h-72 overflow-y-auto rounded-xl border border-sand-300 px-3 py-1">
        <Checkbox
          label={
            <strong className="font-semibold">
              {words.trim() ? `All ${shown.length} shown` : 'All'}
            </strong>
          }
          className="border-b border-sand-200"
          checked={shown.length > 0 && shown.every(({ id }) => ticked.has(id))}
          onChange={({ target }) => tick(shown, target.checked)}
        />
        {shown.map((choice) => (
          <Checkbox
            key={choice.id}
            className="wrap-anywhere"
            label={
              <>
                {choice.label} <span className="text-sm text-ink-600">{choice.detail}</span>
              </>
            }
            checked={ticked.has(choice.id)}
            onChange={({ target }) => tick([choice], target.checked)}
          />
        ))}
      </div>
    </FieldGroup>
  );
}
