import type { ReactNode } from 'react';
import { InvitationCallout } from '@/features/subscriptions/editor/invitation-callout.tsx';
import { Importer } from '@/features/imports/importer.tsx';
import { PastImportsCard } from '@/features/imports/past-imports-card.tsx';
import { BackLink } from '@/ui/back-link.tsx';
import { Stack } from '@/ui/columns.tsx';
import { PageTitle } from '@/ui/page-title.tsx';

export function ImportPage(): ReactNode {
  return (
    <>
      <BackLink to="/admin/subscriptions">Subscriptions</BackLink>
      <PageTitle
        title="Import Customers"
        description="You see a preview first. Importing the same list twice adds nobody twice."
      />
      <InvitationCallout />
      <Stack>
        <Importer />
        <PastImportsCard />
      </Stack>
    </>
  );
}
