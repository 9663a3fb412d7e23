import { formatCount } from '@domain/format-count.ts';
import { formatDate } from '@domain/format-date.ts';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useDaySoFar } from '@/features/reports/dashboard/api/use-day-so-far.ts';
import { monthPage } from '@/features/reports/months/month-page.ts';
import { useRequests } from '@/features/requests/api/use-requests.ts';
import { useMay } from '@/lib/use-may.ts';
import { Badge } from '@/ui/badge.tsx';
import { Card } from '@/ui/card.tsx';
import { Loaded } from '@/ui/loaded.tsx';

function Task({
  to,
  label,
  children,
}: {
  to: string;
  label: string;
  children: ReactNode;
}): ReactNode {
  return (
    <li>
      <Link
        to={to}
        className="flex min-h-11 items-center gap-2 text-[0.9375rem] font-medium hover:text-sea-700"
      >
        <span className="grow">{label}</span> {children}
        <ChevronRight className="size-4 shrink-0 text-ink-500" />
      </Link>
    </li>
  );
}

function Count({ of: count }: { of: number | undefined }): ReactNode {
  if (count === undefined) return null;
  return <Badge tone={count > 0 ? 'yellow' : 'grey'}>{formatCount(count)}</Badge>;
}

function WaitingRequests(): ReactNode {
  return <Count of={useRequests({ view: 'waiting', limit: 1 }).data?.total} />;
}

export function NeedsAnswerCard(): ReactNode {
  const may = useMay();
  const query = useDaySoFar();
  const { pendingSubscriptions, pendingReviews, monthToClose } = query.data ?? {};
  const toClose = monthToClose && formatDate(monthToClose, 'month');

  return (
    <Card title="Needs an Answer">
      <ul className="-my-2 divide-y divide-sand-200">
        {may('requests') && (
          <Task to="/admin/requests" label="Requests and inquiries">
            <WaitingRequests />
          </Task>
        )}
        {may('customers') && (
          <Task to="/admin/subscriptions?status=pending" label="Pending signups">
            <Count of={pendingSubscriptions} />
          </Task>
        )}
        {may('website') && (
          <Task to="/admin/reviews" label="Reviews to approve">
            <Count of={pendingReviews} />
          </Task>
        )}
        {may('close-month') && (
          <Task
            to={monthToClose ? monthPage(monthToClose) : '/admin/months'}
            label={toClose ? `Close ${toClose}` : 'Months to close'}
          >
            {toClose ? <Badge tone="yellow">Ready</Badge> : <Count of={query.data && 0} />}
          </Task>
        )}
      </ul>
      <Loaded query={query} skeleton={<></>}>
        {() => null}
      </Loaded>
    </Card>
  );
}
