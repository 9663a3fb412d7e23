import { useState, type ReactNode } from 'react';
import { Card } from '@/ui/card.tsx';
import { EmptyState } from '@/ui/empty-state.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { Pager } from '@/ui/pager.tsx';
import { Rows } from '@/ui/rows.tsx';
import { PAGE_SIZE, useOwnRequests } from './api/use-own-requests.ts';
import { OwnRequest } from './own-request.tsx';

export function OwnRequestsCard({ subscriptionId }: { subscriptionId: string }): ReactNode {
  const [offset, setOffset] = useState(0);
  return (
    <Card title="Your Requests">
      <Loaded query={useOwnRequests(subscriptionId, offset)}>
        {({ rows, total }) => (
          <>
            {total === 0 && <EmptyState>You have made no requests.</EmptyState>}
            <Rows>
              {rows.map((request) => (
                <OwnRequest key={request.id} request={request} />
              ))}
            </Rows>
            <Pager offset={offset} limit={PAGE_SIZE} total={total} onChange={setOffset} />
          </>
        )}
      </Loaded>
    </Card>
  );
}
