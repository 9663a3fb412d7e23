import type { ReactNode } from 'react';
import { plural } from '@/lib/plural.ts';
import { ButtonLink } from '@/ui/button-link.tsx';
import { Callout } from '@/ui/callout.tsx';
import { LoadFailed } from '@/ui/load-failed.tsx';
import { useUnrouted } from './api/use-unrouted.ts';

export function UnroutedWarning(): ReactNode {
  const { data, isError, refetch } = useUnrouted({ limit: 1, offset: 0 });
  if (isError) return <LoadFailed message="We could not check the routes." onRetry={refetch} />;
  if (!data?.total) return null;

  const toRoutes = <ButtonLink to="/admin/routes">Choose areas</ButtonLink>;
  return (
    <Callout tone="warning" title="Waiting for an area" action={toRoutes}>
      {plural(data.total, 'subscription is', 'subscriptions are')} on no driver&apos;s list.
    </Callout>
  );
}
