import { loggedMail } from '@contract/messages/mail-log.ts';
import type { ReactNode } from 'react';
import { MailList } from '@/features/messages/mail-list.tsx';
import { useAddressState } from '@/lib/use-address-state.ts';
import { Card } from '@/ui/card.tsx';
import { PageTitle } from '@/ui/page-title.tsx';
import { StatusFilter } from '@/ui/status-filter.tsx';

const STATUSES = loggedMail.shape.status.options;

export function MailPage(): ReactNode {
  const [params, setParams] = useAddressState();
  const status = STATUSES.find((name) => name === params.get('status'));
  const filter = (
    <StatusFilter
      statuses={STATUSES}
      value={status}
      onChange={(chosen) => setParams({ status: chosen })}
    />
  );

  return (
    <>
      <PageTitle
        title="Delivery Log"
        description="Every email, text and call. One that fails is tried again, or passed to the next way."
      />
      <Card title="Mail" actions={filter}>
        <MailList key={status} status={status} limit={25} />
      </Card>
    </>
  );
}
