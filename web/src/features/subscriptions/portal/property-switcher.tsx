import type { CustomerSubscription } from '@contract/subscriptions/subscriptions.ts';
import type { ReactNode } from 'react';
import { SelectField } from '@/ui/select-field.tsx';

function describe({ address, status, isPastGrace }: CustomerSubscription): string {
  if (isPastGrace) return `${address} (overdue)`;
  return status === 'active' ? address : `${address} (${status})`;
}

interface PropertySwitcherProps {
  properties: CustomerSubscription[];
  value: string | undefined;
  onChange: (subscriptionId: string) => void;
}

export function PropertySwitcher({
  properties,
  value = '',
  onChange,
}: PropertySwitcherProps): ReactNode {
  if (properties.every(({ id }) => id === value)) return null;
  return (
    <SelectField label="Property" value={value} onChange={(event) => onChange(event.target.value)}>
      {!value && <option value="">Choose a property</option>}
      {properties.map((property) => (
        <option key={property.id} value={property.id}>
          {describe(property)}
        </option>
      ))}
    </SelectField>
  );
}
