import type { RequestStatus } from '@contract/requests/requests.ts';
import type { ReactNode } from 'react';
import { Badge, type Tone } from '@/ui/badge.tsx';

const STATUSES: Record<
  RequestStatus,
  { tone: Tone; customer: string; office?: string; site?: string }
> = {
  open: { tone: 'yellow', customer: 'With the office', office: 'New' },
  offered: {
    tone: 'blue',
    customer: 'Your answer needed',
    office: 'Offered',
    site: 'Waiting for approval',
  },
  lapsed: { tone: 'yellow', customer: 'With the office', office: 'Offer ran out' },
  booked: { tone: 'green', customer: 'Booked' },
  uncollected: { tone: 'red', customer: 'With the office', office: 'Needs a new day' },
  done: { tone: 'green', customer: 'Done' },
  declined: { tone: 'grey', customer: 'Declined' },
  withdrawn: { tone: 'grey', customer: 'Withdrawn' },
  closed: { tone: 'grey', customer: 'Closed' },
};

export function StatusBadge({
  status,
  reader,
}: {
  status: RequestStatus;
  reader: 'customer' | 'office' | 'site';
}): ReactNode {
  const words = STATUSES[status];
  return <Badge tone={words.tone}>{words[reader] ?? words.customer}</Badge>;
}
