import { useState, type ReactNode } from 'react';
import { Card } from '@/ui/card.tsx';
import { PagedList } from '@/ui/paged-list.tsx';
import { PAGE_SIZE, useOwnRequests } from './api/use-own-requests.ts';
import { OwnRequest } from './own-request.tsx';

export function OwnRequestsCard({ subscriptionId }: { subscriptionId: string }): ReactNode {
  const [offset, setOffset] = useState(0);
  return (
    <Card title="Your Requests">
      <PagedList
        query={useOwnRequests(subscriptionId, offset)}
        label="Requests"
        empty="You have made no requests."
        offset={offset}
        limit={PAGE_SIZE}
        onChange={setOffset}
      >
        {(request) => <OwnRequest key={request.id} request={request} />}
      </PagedList>
    </Card>
  );
}
