import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { CallList } from '@/features/messages/calls/call-list.tsx';
import { useAddressState } from '@/lib/use-address-state.ts';
import { SURFACE } from '@/ui/card.tsx';
import { PageTitle } from '@/ui/page-title.tsx';
import { Tabs } from '@/ui/tabs.tsx';

const TABS = [
  { value: 'waiting', label: 'To Call' },
  { value: 'told', label: 'Told' },
];

export function CallsPage(): ReactNode {
  const [params, setParams] = useAddressState();
  const status = params.get('status') === 'told' ? 'told' : 'waiting';
  return (
    <>
      <PageTitle
        title="Call List"
        description="People whom no email or text can reach. Each stays here until ticked off, or until the news is out of date."
      />
      <Tabs
        label="Calls"
        tabs={TABS}
        value={status}
        onChange={(chosen) => setParams({ status: chosen })}
      >
        <div className={clsx(SURFACE, 'p-4 sm:p-5')}>
          <CallList key={status} status={status} />
        </div>
      </Tabs>
    </>
  );
}
