import type { AccountSummary } from '@contract/accounts/accounts.ts';
import { useState, type ReactNode } from 'react';
import { describeBalance } from '@/lib/describe-balance.ts';
import { Checkbox } from '@/ui/checkbox.tsx';
import { FieldGroup } from '@/ui/field-group.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { SearchField } from '@/ui/search-field.tsx';
import { useAccounts } from './api/use-accounts.ts';
import { describeAccount } from './describe-account.ts';

const MATCHES_SHOWN = 6;

function Matches({
  q,
  children,
}: {
  q: string;
  children: (matches: AccountSummary[]) => ReactNode;
}): ReactNode {
  return (
    <Loaded query={useAccounts({ q, limit: MATCHES_SHOWN })}>
      {({ rows, total }) => (
        <>
          {children(rows)}
          <p role="status" className="text-sm text-ink-600">
            {total === 0 && 'No accounts match your search.'}
            {total > rows.length && `${total - rows.length} more match. Type more to find them.`}
          </p>
        </>
      )}
    </Loaded>
  );
}

interface AccountPickerProps {
  label: string;
  error?: string;
  /** An account that is no choice, such as the one whose page this is. */
  except?: string;
  multiple?: boolean;
  onChange: (accountIds: string[]) => void;
}

/** Finds accounts by search. Those that are ticked stay listed through later searches. */
export function AccountPicker({
  label,
  error,
  except,
  multiple = false,
  onChange,
}: AccountPickerProps): ReactNode {
  const [q, setQ] = useState('');
  const [chosen, setChosen] = useState<AccountSummary[]>([]);

  function tick(account: AccountSummary, isTicked: boolean): void {
    const others = multiple ? chosen.filter(({ id }) => id !== account.id) : [];
    const next = isTicked ? [...others, account] : others;
    setChosen(next);
    onChange(next.map(({ id }) => id));
  }

  function choices(matches: AccountSummary[]): ReactNode {
    const earlier = chosen.filter(({ id }) => !matches.some((match) => match.id === id));
    return [...earlier, ...matches]
      .filter(({ id }) => id !== except)
      .map((account) => (
        <Checkbox
          key={account.id}
          label={
            <span className="wrap-anywhere">
              {account.name}
              <span className="block text-sm text-ink-600">
                {describeAccount(account)} · {describeBalance(account.balanceCents)}
              </span>
            </span>
          }
          checked={chosen.some(({ id }) => id === account.id)}
          onChange={({ target }) => tick(account, target.checked)}
        />
      ));
  }

  return (
    <FieldGroup label={label} error={error} className="space-y-1">
      <SearchField
        label="Search accounts"
        placeholder="Name, account number or address"
        value={q}
        onSearch={setQ}
      />
      {q.trim() ? <Matches q={q}>{choices}</Matches> : choices([])}
    </FieldGroup>
  );
}
