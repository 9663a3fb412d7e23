import type { ReactNode } from 'react';
import { NewClientJobButton } from '@/features/billing/one-off/new-client-job-button.tsx';
import { RequestQueue } from '@/features/requests/request-queue.tsx';
import { useToday } from '@/features/site/api/use-site.ts';
import { useAddressState } from '@/lib/use-address-state.ts';
import { SURFACE } from '@/ui/card.tsx';
import { PageTitle } from '@/ui/page-title.tsx';
import { Tabs } from '@/ui/tabs.tsx';

const VIEWS = [
  { value: 'waiting', label: 'To Answer', empty: 'Nothing is waiting for an answer.' },
  { value: 'underway', label: 'Under Way', empty: 'Nothing is offered or booked.' },
  { value: 'finished', label: 'Finished', empty: 'Nothing is finished yet.' },
] as const;

export function RequestsPage(): ReactNode {
  const [params, setParams] = useAddressState();
  const today = useToday();
  const { value, empty } = VIEWS.find((view) => view.value === params.get('view')) ?? VIEWS[0];

  return (
    <>
      <PageTitle
        title="Requests"
        description="Missed, extra and bulk pickups, and commercial inquiries."
      />
      <Tabs
        label="Requests"
        tabs={[...VIEWS]}
        value={value}
        onChange={(view) => setParams({ view })}
      >
        <div className={`${SURFACE} p-4 sm:p-5`}>
          <RequestQueue
            key={value}
            view={value}
            limit={25}
            today={today}
            empty={empty}
            inquiryAction={(inquiry) => <NewClientJobButton inquiry={inquiry} />}
          />
        </div>
      </Tabs>
    </>
  );
}
