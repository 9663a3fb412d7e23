import type { OfficeRequest, QueueView } from '@contract/requests/requests.ts';
import type { IslandDate } from '@domain/island-date.ts';
import { REQUEST_NAMES } from '@domain/request-kinds.ts';
import { useState, type ReactNode } from 'react';
import { EmptyState } from '@/ui/empty-state.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { Pager } from '@/ui/pager.tsx';
import { Rows } from '@/ui/rows.tsx';
import { useRequests } from './api/use-requests.ts';
import { DriverRecord } from './driver-record.tsx';
import { OfficeActions } from './office-actions.tsx';
import { RequestItem } from './request-item.tsx';
import { RequestSummary } from './request-summary.tsx';
import { Sender } from './sender.tsx';
import { StatusBadge } from './status-badge.tsx';

interface RequestQueueProps {
  view?: QueueView;
  subscriptionId?: string;
  limit: number;
  today: IslandDate | undefined;
  empty: string;
  /** What else can be done with a commercial inquiry, open or answered. */
  inquiryAction?: (inquiry: OfficeRequest) => ReactNode;
}

export function RequestQueue({
  view,
  subscriptionId,
  limit,
  today,
  empty,
  inquiryAction,
}: RequestQueueProps): ReactNode {
  const [offset, setOffset] = useState(0);
  return (
    <Loaded query={useRequests({ view, subscriptionId, limit, offset })}>
      {({ rows, total }) => (
        <>
          {total === 0 && <EmptyState>{empty}</EmptyState>}
          <Rows>
            {rows.map((request) => (
              <RequestItem
                key={request.id}
                title={`${REQUEST_NAMES[request.kind]}${subscriptionId ? '' : `: ${request.name}`}`}
                badge={<StatusBadge status={request.status} reader="office" />}
              >
                {!subscriptionId && <Sender request={request} />}
                <RequestSummary request={request}>
                  {request.kind === 'missed' && <DriverRecord record={request.driverRecord} />}
                </RequestSummary>
                <div className="flex flex-wrap gap-2 empty:hidden">
                  <OfficeActions request={request} today={today} />
                  {request.kind === 'commercial' && inquiryAction?.(request)}
                </div>
              </RequestItem>
            ))}
          </Rows>
          <Pager offset={offset} limit={limit} total={total} onChange={setOffset} />
        </>
      )}
    </Loaded>
  );
}
