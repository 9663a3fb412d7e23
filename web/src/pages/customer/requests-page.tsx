import type { ReactNode } from 'react';
import { AskCard } from '@/features/requests/ask-card.tsx';
import { OwnRequestsCard } from '@/features/requests/own-requests-card.tsx';
import { useToday } from '@/features/site/api/use-site.ts';
import { Columns } from '@/ui/columns.tsx';
import { PageTitle } from '@/ui/page-title.tsx';
import { useProperty } from './use-property.ts';

export function RequestsPage(): ReactNode {
  const subscription = useProperty();
  const today = useToday();
  return (
    <>
      <PageTitle title="Requests" />
      <Columns>
        <AskCard subscription={subscription} today={today} />
        <OwnRequestsCard subscriptionId={subscription.id} />
      </Columns>
    </>
  );
}
