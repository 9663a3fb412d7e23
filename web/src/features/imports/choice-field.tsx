import type { ReactNode } from 'react';
import type { FieldProps } from '@/ui/field.tsx';
import { SelectField } from '@/ui/select-field.tsx';

interface ChoiceFieldProps<Value extends string> extends FieldProps {
  value: Value | '' | null | undefined;
  /** What choosing nothing means. */
  none: string;
  options: readonly (readonly [Value, string])[];
  onChoose: (value: Value | undefined) => void;
}

export function ChoiceField<Value extends string>({
  value,
  none,
  options,
  onChoose,
  ...field
}: ChoiceFieldProps<Value>): ReactNode {
  return (
    <SelectField
      {...field}
      value={value ?? ''}
      onChange={({ target }) => onChoose(options.find(([each]) => each === target.value)?.[0])}
    >
      <option value="">{none}</option>
      {options.map(([each, label]) => (
        <option key={each} value={each}>
          {label}
        </option>
      ))}
    </SelectField>
  );
}

export const byName = (things: { name: string }[]): [string, string][] =>
  things.map(({ name }) => [name, name]);
