import type { Subscription, SubscriptionStatus } from '@contract/subscriptions/subscriptions.ts';
import type { ReactNode } from 'react';
import { capitalise } from '@/lib/capitalise.ts';
import { Badge, type Tone } from '@/ui/badge.tsx';

export const STATUS_TONES: Record<SubscriptionStatus, Tone> = {
  active: 'green',
  paused: 'yellow',
  cancelled: 'red',
  pending: 'grey',
};

export function StatusBadges({ subscription }: { subscription: Subscription }): ReactNode {
  const { status, paymentStatus, isPastGrace } = subscription;
  return (
    <span className="inline-flex flex-wrap gap-1.5">
      <Badge tone={STATUS_TONES[status]}>{capitalise(status)}</Badge>
      {paymentStatus === 'paid' && <Badge tone="blue">Paid</Badge>}
      {isPastGrace && <Badge tone="red">Overdue</Badge>}
      {paymentStatus === 'overdue' && !isPastGrace && <Badge tone="yellow">Due</Badge>}
      {paymentStatus === 'expired' && <Badge>Checkout abandoned</Badge>}
    </span>
  );
}
