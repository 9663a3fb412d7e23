import type { ReactNode } from 'react';
import { Outlet, useMatch } from 'react-router-dom';
import { PropertySwitcher } from '@/features/subscriptions/portal/property-switcher.tsx';
import { useChosenProperty } from '@/features/subscriptions/portal/use-chosen-property.ts';
import { AreaClosures } from '@/features/closures/area-closures.tsx';
import { useToday } from '@/features/site/api/use-site.ts';
import { LoadFailed } from '@/ui/load-failed.tsx';
import { SkeletonLines } from '@/ui/skeleton.tsx';
import { PortalFrame } from './portal-frame.tsx';

export function PortalShell(): ReactNode {
  const { properties, subscription, chosenId, choose } = useChosenProperty();
  const today = useToday();
  const isAdding = useMatch('/customer/add-property') !== null;

  return (
    <PortalFrame>
      {!isAdding && (
        <PropertySwitcher properties={properties.data ?? []} value={chosenId} onChange={choose} />
      )}
      {(subscription.isError || properties.isError) && (
        <div className="mb-5">
          <LoadFailed
            title="Failed to fetch subscription"
            message="Failed to load subscription details. Please try again."
            onRetry={() => Promise.all([properties.refetch(), subscription.refetch()])}
          />
        </div>
      )}
      {subscription.isPending && (
        <div role="status" aria-label="Loading">
          <SkeletonLines />
        </div>
      )}
      {subscription.data && <AreaClosures today={today} areaId={subscription.data.areaId} />}
      {subscription.data && <Outlet key={subscription.data.id} context={subscription.data} />}
    </PortalFrame>
  );
}
