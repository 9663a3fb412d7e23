import type { CustomerSubscription } from '@contract/subscriptions/subscriptions.ts';
import type { ReactNode } from 'react';
import { customerSession } from '@/lib/session.ts';
import { Card } from '@/ui/card.tsx';
import { Fact, Facts } from '@/ui/facts.tsx';

export function OwnDetailsCard({
  subscription,
  link,
}: {
  subscription: CustomerSubscription;
  link: ReactNode;
}): ReactNode {
  const isSomeoneElse = subscription.email !== customerSession.person()?.email;
  return (
    <Card title="Account Information" actions={link}>
      <Facts>
        <Fact label="Contact for this property">
          {isSomeoneElse ? `${subscription.firstName} ${subscription.lastName}` : null}
        </Fact>
        <Fact label="Email">{subscription.email}</Fact>
        <Fact label="Phone">{subscription.phone}</Fact>
      </Facts>
    </Card>
  );
}
