import type {
  CustomerSubscription,
  SubscriptionStatus,
} from '@contract/subscriptions/subscriptions.ts';
import { formatDate } from '@domain/format-date.ts';
import type { ReactNode } from 'react';
import { capitalise } from '@/lib/capitalise.ts';
import { Badge, type Tone } from '@/ui/badge.tsx';
import { Callout } from '@/ui/callout.tsx';
import { Card } from '@/ui/card.tsx';
import { Fact, Facts } from '@/ui/facts.tsx';
import { SkeletonLines } from '@/ui/skeleton.tsx';
import { useOwnSubscription } from './api/use-own-subscription.ts';
import { SubscriptionFailure } from './subscription-failure.tsx';

const TONES: Record<SubscriptionStatus, Tone> = {
  active: 'green',
  pending: 'yellow',
  paused: 'blue',
  cancelled: 'red',
};

function Details({ subscription }: { subscription: CustomerSubscription }): ReactNode {
  const { plans, status, startDate, endDate, instructions, billingMethod } = subscription;
  return (
    <Card
      title="Subscription Details"
      actions={<Badge tone={TONES[status]}>{capitalise(status)}</Badge>}
    >
      {status === 'pending' && (
        <Callout tone="warning" className="mb-4">
          {billingMethod === 'card'
            ? 'We have no payment for this signup, so no pickups are scheduled yet.'
            : 'We have your signup. Pickups start once the office has confirmed it.'}
        </Callout>
      )}
      <Facts className="grid-cols-2">
        <Fact label={plans.length > 1 ? 'Plans' : 'Plan'}>{plans.join(', ') || 'Standard'}</Fact>
        <Fact label="Start date">{formatDate(startDate)}</Fact>
        <Fact label="Last day of service">{endDate && formatDate(endDate)}</Fact>
        <Fact label="Special instructions" className="col-span-full">
          {instructions}
        </Fact>
      </Facts>
    </Card>
  );
}

export function SubscriptionDetailsCard({ subscriptionId }: { subscriptionId: string }): ReactNode {
  const { data, isPending, isError, refetch } = useOwnSubscription(subscriptionId);
  return (
    <>
      {isError && <SubscriptionFailure onRetry={refetch} />}
      {isPending && <SkeletonLines />}
      {data && <Details subscription={data} />}
    </>
  );
}
