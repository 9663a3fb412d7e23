import type { OfficeRequest, QueueView } from '@contract/requests/requests.ts';
import type { IslandDate } from '@domain/island-date.ts';
import { REQUEST_NAMES } from '@domain/request-kinds.ts';
import { useState, type ReactNode } from 'react';
import { PagedList } from '@/ui/paged-list.tsx';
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
    <PagedList
      query={useRequests({ view, subscriptionId, limit, offset })}
      label="Requests"
      empty={empty}
      offset={offset}
      limit={limit}
      onChange={setOffset}
    >
      {(request) => (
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
      )}
    </PagedList>
  );
}
