import type { ReactNode } from 'react';
import { AskCard } from '@/features/requests/ask-card.tsx';
import { OwnRequestsCard } from '@/features/requests/own-requests-card.tsx';
import { useToday } from '@/features/site/api/use-site.ts';
import { Columns } from '@/ui/columns.tsx';
import { PageTitle } from '@/ui/page-title.tsx';
import { NoProperty } from './no-property.tsx';
import { usePlace } from './use-place.ts';

export function RequestsPage(): ReactNode {
  const { property } = usePlace();
  const today = useToday();
  return (
    <>
      <PageTitle title="Requests" />
      {property ? (
        <Columns>
          <AskCard subscription={property} today={today} />
          <OwnRequestsCard subscriptionId={property.id} />
        </Columns>
      ) : (
        <NoProperty />
      )}
    </>
  );
}
