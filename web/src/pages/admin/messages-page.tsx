import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { z } from 'zod';
import { MailingForm } from '@/features/messages/mailings/mailing-form.tsx';
import { MailingList } from '@/features/messages/mailings/mailing-list.tsx';
import { useAllAreas } from '@/features/settings/api/use-all-areas.ts';
import { Card } from '@/ui/card.tsx';
import { Columns } from '@/ui/columns.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { PageTitle } from '@/ui/page-title.tsx';

const selection = z.object({ subscriptionIds: z.array(z.string()) });

export function MessagesPage(): ReactNode {
  const location = useLocation();
  const subscriptionIds = selection.safeParse(location.state).data?.subscriptionIds;
  return (
    <>
      <PageTitle
        title="Messages"
        description="Each person gets it once: by email, by text, or through the call list."
      />
      <Columns>
        <Card title="Write">
          <Loaded query={useAllAreas()}>
            {(areas) => (
              <MailingForm
                key={subscriptionIds?.length}
                areas={areas}
                subscriptionIds={subscriptionIds}
              />
            )}
          </Loaded>
        </Card>
        <Card title="Written">
          <MailingList />
        </Card>
      </Columns>
    </>
  );
}
