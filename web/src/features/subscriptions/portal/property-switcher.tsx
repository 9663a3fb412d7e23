import type { CustomerSubscription } from '@contract/subscriptions/subscriptions.ts';
import type { ReactNode } from 'react';
import { SelectField } from '@/ui/select-field.tsx';

function describe({ address, status, paymentStatus }: CustomerSubscription): string {
  if (paymentStatus === 'overdue') return `${address} (overdue)`;
  return status === 'active' ? address : `${address} (${status})`;
}

interface PropertySwitcherProps {
  properties: CustomerSubscription[];
  value: string | undefined;
  onChange: (subscriptionId: string) => void;
}

export function PropertySwitcher({
  properties,
  value,
  onChange,
}: PropertySwitcherProps): ReactNode {
  if (properties.length < 2) return null;
  return (
    <SelectField
      label="Property"
      className="mb-5 sm:max-w-sm print:hidden"
      value={value ?? properties[0]?.id}
      onChange={(event) => onChange(event.target.value)}
    >
      {properties.map((property) => (
        <option key={property.id} value={property.id}>
          {describe(property)}
        </option>
      ))}
    </SelectField>
  );
}
