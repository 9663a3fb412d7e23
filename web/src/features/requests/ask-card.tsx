import { ASKED_KINDS } from '@contract/requests/requests.ts';
import type { CustomerSubscription } from '@contract/subscriptions/subscriptions.ts';
import type { IslandDate } from '@domain/island-date.ts';
import type { ReactNode } from 'react';
import { Card } from '@/ui/card.tsx';
import { RequestButton } from './request-button.tsx';

interface AskCardProps {
  subscription: CustomerSubscription;
  today: IslandDate | undefined;
}

export function AskCard({
  subscription: { id: subscriptionId, status },
  today,
}: AskCardProps): ReactNode {
  if (status === 'pending') return null;
  const kinds = ASKED_KINDS.filter((kind) => status === 'active' || kind === 'missed');
  return (
    <Card title="Need Something?" className="lg:order-last">
      <div className="grid gap-2">
        {kinds.map((kind) => (
          <RequestButton key={kind} {...{ subscriptionId, kind, today }} />
        ))}
      </div>
    </Card>
  );
}
