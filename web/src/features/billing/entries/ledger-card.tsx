import { calendarDate } from '@contract/fields.ts';
import { formatDate } from '@domain/format-date.ts';
import { useState, type ReactNode } from 'react';
import { describeBalance } from '@/lib/describe-balance.ts';
import { Card } from '@/ui/card.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { useBalance } from './api/use-balance.ts';
import { EntryActions } from './entry-actions.tsx';
import { EntryList } from './entry-list.tsx';

function BalanceOn({ accountId, day }: { accountId: string; day: string }): ReactNode {
  return (
    <Loaded query={useBalance(accountId, day)} skeleton={<></>}>
      {({ date, balanceCents }) => (
        <p className="py-2.5 text-[0.9375rem]">
          <strong className="font-semibold">{describeBalance(balanceCents)}</strong> at the end of{' '}
          {formatDate(date, 'short')}
        </p>
      )}
    </Loaded>
  );
}

export function LedgerCard({ accountId }: { accountId: string }): ReactNode {
  const [day, setDay] = useState<string>();
  return (
    <Card title="Ledger" description="Nothing here is ever rewritten. A correction is a new line.">
      <EntryList
        viewer="office"
        accountId={accountId}
        actions={(entry) => <EntryActions entry={entry} />}
      />
      <div className="mt-4 flex flex-wrap items-end gap-x-4 border-t border-sand-200 pt-4">
        <TextField
          label="Balance on a past day"
          type="date"
          className="w-44"
          onChange={({ target }) => setDay(calendarDate.safeParse(target.value).data)}
        />
        <div aria-live="polite">{day && <BalanceOn accountId={accountId} day={day} />}</div>
      </div>
    </Card>
  );
}
