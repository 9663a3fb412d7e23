import { OFFICE_PAYMENT_METHODS } from '@contract/billing/entries.ts';
import type { ComponentProps, ReactNode } from 'react';
import { capitalise } from '@/lib/capitalise.ts';
import { SelectField } from '@/ui/select-field.tsx';

export function MethodField(field: Omit<ComponentProps<typeof SelectField>, 'label'>): ReactNode {
  return (
    <SelectField label="Method" {...field}>
      {OFFICE_PAYMENT_METHODS.map((method) => (
        <option key={method} value={method}>
          {capitalise(method)}
        </option>
      ))}
    </SelectField>
  );
}
