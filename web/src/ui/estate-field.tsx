import type { ComponentProps, ReactNode } from 'react';
import type { ServedArea } from '@contract/settings/areas.ts';
import { findPlace, placeValue, UNLISTED } from '@/lib/estates.ts';
import type { FieldProps } from './field.tsx';
import { SelectField } from './select-field.tsx';

interface EstateFieldProps extends FieldProps, ComponentProps<'select'> {
  areas: ServedArea[];
  value: string;
}

export function EstateField({ areas, value, ...select }: EstateFieldProps): ReactNode {
  return (
    <SelectField
      {...select}
      // After Back, a browser would choose by position, in a prerendered list that may be older.
      autoComplete="off"
      value={value === UNLISTED || findPlace(areas, value) ? value : ''}
    >
      <option value="">Choose your estate</option>
      {areas.map(({ id, name, estates }) => (
        <optgroup key={id} label={name}>
          {[...new Set(estates)].toSorted().map((estate) => (
            <option key={estate} value={placeValue(id, estate)}>
              {estate}
            </option>
          ))}
          <option value={placeValue(id)}>
            {estates.length > 0 ? `Elsewhere in ${name}` : name}
          </option>
        </optgroup>
      ))}
      <option value={UNLISTED}>My estate is not listed</option>
    </SelectField>
  );
}
