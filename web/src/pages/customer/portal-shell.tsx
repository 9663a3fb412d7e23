import type { ReactNode } from 'react';
import { Link, Outlet, useMatch, useSearchParams } from 'react-router-dom';
import { AccountSwitcher } from '@/features/accounts/account-switcher.tsx';
import { AreaClosures } from '@/features/closures/area-closures.tsx';
import { useToday } from '@/features/site/api/use-site.ts';
import { PropertySwitcher } from '@/features/subscriptions/portal/property-switcher.tsx';
import { SubscriptionFailure } from '@/features/subscriptions/portal/subscription-failure.tsx';
import { LINK_STYLE } from '@/ui/button-style.ts';
import { DialogSubject } from '@/ui/dialog.tsx';
import { SkeletonLines } from '@/ui/skeleton.tsx';
import { PortalFrame } from './portal-frame.tsx';
import { useChosenPlace, type Portal } from './use-place.ts';

function Switchers({ properties, accounts, property, account }: Portal): ReactNode {
  const [params, choose] = useSearchParams();
  const page = useMatch('/customer/:page/*')?.params.page;
  const isAdding = page === 'add-property';
  const month = params.get('month');
  if (page === 'properties') return null;
  return (
    <div className="mb-5 grid gap-x-4 gap-y-3 empty:hidden sm:grid-cols-2 print:hidden">
      {(isAdding || page === 'billing') && (
        <AccountSwitcher
          accounts={accounts}
          value={account?.id}
          onChange={(accountId) => choose({ accountId })}
        />
      )}
      {!isAdding && (
        <PropertySwitcher
          properties={properties}
          value={property?.id}
          onChange={(subscriptionId) => choose({ subscriptionId, ...(month && { month }) })}
        />
      )}
      {!isAdding && page !== 'billing' && properties.length > 1 && (
        <Link
          to="/customer/properties"
          className={`${LINK_STYLE} w-fit self-end text-sm sm:py-2.5`}
        >
          All properties’ next pickups
        </Link>
      )}
    </div>
  );
}

export function PortalShell(): ReactNode {
  const { query, portal } = useChosenPlace();
  const today = useToday();
  const property = portal?.property;

  return (
    <PortalFrame portal={portal}>
      {portal && <Switchers {...portal} />}
      {query.isError && (
        <div className="mb-5">
          <SubscriptionFailure onRetry={query.refetch} />
        </div>
      )}
      {query.isPending && (
        <div role="status" aria-label="Loading">
          <SkeletonLines />
        </div>
      )}
      {property && <AreaClosures today={today} areaId={property.areaId} />}
      {portal && (
        <DialogSubject value={property?.address}>
          <Outlet key={property?.id ?? portal.account?.id} context={portal} />
        </DialogSubject>
      )}
    </PortalFrame>
  );
}
