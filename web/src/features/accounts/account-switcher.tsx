import type { AccountSummary } from '@contract/accounts/accounts.ts';
import type { ReactNode } from 'react';
import { SelectField } from '@/ui/select-field.tsx';

interface AccountSwitcherProps {
  accounts: AccountSummary[];
  value: string | undefined;
  onChange: (accountId: string) => void;
}

export function AccountSwitcher({
  accounts,
  value = '',
  onChange,
}: AccountSwitcherProps): ReactNode {
  if (accounts.every(({ id }) => id === value)) return null;
  return (
    <SelectField label="Account" value={value} onChange={({ target }) => onChange(target.value)}>
      {!value && <option value="">Choose an account</option>}
      {accounts.map(({ id, number, name, pastGraceCents }) => (
        <option key={id} value={id}>
          {`Account ${number}, ${name}${pastGraceCents > 0 ? ' (overdue)' : ''}`}
        </option>
      ))}
    </SelectField>
  );
}
