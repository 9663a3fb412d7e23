import type { ReactNode } from 'react';
import { DemandList } from '@/features/estates/demand-list.tsx';
import { useAddressState } from '@/lib/use-address-state.ts';
import { PageTitle } from '@/ui/page-title.tsx';
import { Tabs } from '@/ui/tabs.tsx';

const TABS = [
  { value: 'waiting', label: 'Waiting' },
  { value: 'done', label: 'Ticked Off' },
];

export function WaitingListPage(): ReactNode {
  const [params, setParams] = useAddressState();
  const status = params.get('status') === 'done' ? 'done' : 'waiting';
  return (
    <>
      <PageTitle
        title="Waiting List"
        description="Visitors whose estate no area lists, the most wanted first. Nothing is sent to them: call or write when you can serve them."
      />
      <Tabs
        label="Waiting list"
        tabs={TABS}
        value={status}
        onChange={(chosen) => setParams({ status: chosen })}
      >
        <DemandList status={status} />
      </Tabs>
    </>
  );
}
