import { weekdayName } from '@domain/format-date.ts';
import type { Weekday } from '@domain/island-date.ts';
import { WEEK } from '@domain/week.ts';
import type { ReactNode } from 'react';
import { FieldGroup } from '@/ui/field-group.tsx';
import { SelectField } from '@/ui/select-field.tsx';

const RANKS = ['First', 'Second', 'Third', 'Fourth', 'Fifth', 'Sixth', 'Seventh'];

interface DayChoicesProps {
  days: Weekday[];
  error?: string;
  onChange: (days: Weekday[]) => void;
}

/**
 * A select for each weekday in order of preference, and an empty one to add a day. Choosing a day
 * that is already listed swaps the two.
 */
export function DayChoices({ days, error, onChange }: DayChoicesProps): ReactNode {
  function choose(rank: number, day: Weekday): void {
    const swapped = days.map((other) => (other === day ? (days[rank] ?? 0) : other));
    swapped[rank] = day;
    onChange(swapped.filter(Boolean));
  }

  return (
    <FieldGroup
      label="Pickup days, in order of preference"
      error={error}
      className="grid grid-cols-2 gap-3"
    >
      <p className="col-span-full text-sm text-ink-600">
        One pickup a week gets the first day, two get the first and second, and so on.
      </p>
      {RANKS.slice(0, days.length + 1).map((name, rank) => (
        <SelectField
          key={name}
          name="pickupDays"
          label={`${name} day`}
          value={days[rank] ?? 0}
          onChange={({ target }) => choose(rank, Number(target.value))}
        >
          <option value={0}>None</option>
          {WEEK.map((day) => (
            <option key={day} value={day}>
              {weekdayName(day)}
            </option>
          ))}
        </SelectField>
      ))}
    </FieldGroup>
  );
}
