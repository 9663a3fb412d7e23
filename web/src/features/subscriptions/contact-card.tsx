import type { Subscription } from '@contract/subscriptions/subscriptions.ts';
import type { ReactNode } from 'react';
import { useMay } from '@/lib/use-may.ts';
import { Card } from '@/ui/card.tsx';
import { SubscriptionFacts } from './subscription-facts.tsx';

export function ContactCard({
  subscription,
  actions,
}: {
  subscription: Subscription;
  actions?: ReactNode;
}): ReactNode {
  return (
    <Card title="Contact" actions={actions}>
      <SubscriptionFacts subscription={subscription} hideAddress={useMay()('read-service')} />
    </Card>
  );
}
