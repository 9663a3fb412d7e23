import type { ReactNode } from 'react';
import { HistoryList } from '@/features/history/history-list.tsx';
import { useAddressState } from '@/lib/use-address-state.ts';
import { Card } from '@/ui/card.tsx';
import { PageTitle } from '@/ui/page-title.tsx';
import { SelectField } from '@/ui/select-field.tsx';

const SUBJECTS = {
  subscriptions: 'Subscriptions',
  accounts: 'Accounts',
  contacts: 'Contacts',
  moves: 'Moves to New Owners',
  invoices: 'Invoices',
  entries: 'Payments and Credits',
  payments: 'Payments Before the Ledger',
  charges: 'Waiting Charges',
  pricing_plans: 'Pricing Plans',
  settings: 'Settings',
  staff: 'Staff',
};

export function HistoryPage(): ReactNode {
  const [params, setParams] = useAddressState();
  const subject = params.get('subject') ?? '';

  const filter = (
    <SelectField
      label="Show"
      hideLabel
      value={subject}
      onChange={(event) => setParams({ subject: event.target.value })}
    >
      <option value="">Everything</option>
      {Object.entries(SUBJECTS).map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </SelectField>
  );
  return (
    <>
      <PageTitle
        title="History"
        description="Who changed what, and when. Nobody can edit this record."
      />
      <Card title="Changes" actions={filter}>
        <HistoryList key={subject} subject={subject} limit={50} />
      </Card>
    </>
  );
}
