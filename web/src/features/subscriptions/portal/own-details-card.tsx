import type { CustomerSubscription } from '@contract/subscriptions/subscriptions.ts';
import type { ReactNode } from 'react';
import { Card } from '@/ui/card.tsx';
import { Fact, Facts } from '@/ui/facts.tsx';

export function OwnDetailsCard({
  subscription,
  link,
}: {
  subscription: CustomerSubscription;
  link: ReactNode;
}): ReactNode {
  return (
    <Card title="Account Information" actions={link}>
      <Facts>
        <Fact label="Email">{subscription.email}</Fact>
        <Fact label="Phone">{subscription.phone}</Fact>
      </Facts>
    </Card>
  );
}
