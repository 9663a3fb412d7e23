import type { ReactNode, SyntheticEvent } from 'react';
import type { UseFormRegisterReturn } from 'react-hook-form';
import { UNFINISHED_DAY } from '@/lib/typed-fields.ts';
import type { FieldProps } from './field.tsx';
import { TextField } from './text-field.tsx';

/** A date that starts empty and may stay so. Its schema is `dayOrToday`. */
export function DayField({
  label,
  hint,
  error,
  name,
  onChange,
}: FieldProps & Pick<UseFormRegisterReturn, 'name' | 'onChange'>): ReactNode {
  // The form is not given the input itself, from which it would read half a date as none.
  function report({ currentTarget: { validity, value } }: SyntheticEvent<HTMLInputElement>): void {
    void onChange({ target: { name, value: validity.badInput ? UNFINISHED_DAY : value } });
  }
  return (
    <TextField
      type="date"
      {...{ label, hint, error, name }}
      onChange={report}
      // Typing half a date fires no change.
      onKeyUp={report}
      onBlur={report}
    />
  );
}
