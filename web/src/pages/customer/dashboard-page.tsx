import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { NextPickupCard } from '@/features/pickups/portal/next-pickup-card.tsx';
import { BookButton } from '@/features/requests/on-call/book-button.tsx';
import { useMapTiles } from '@/features/site/api/use-map-tiles.ts';
import { useSite } from '@/features/site/api/use-site.ts';
import { ContactCard } from '@/features/subscriptions/portal/contact-card.tsx';
import { OwnDetailsCard } from '@/features/subscriptions/portal/own-details-card.tsx';
import { SubscriptionDetailsCard } from '@/features/subscriptions/portal/subscription-details-card.tsx';
import { OwnAddressCard } from '@/features/subscriptions/service-address/own-address-card.tsx';
import { customerSession } from '@/lib/session.ts';
import { ButtonLink } from '@/ui/button-link.tsx';
import { LINK_STYLE } from '@/ui/button-style.ts';
import { Columns, Stack } from '@/ui/columns.tsx';
import { PageTitle } from '@/ui/page-title.tsx';
import { Skeleton } from '@/ui/skeleton.tsx';
import { Balance, Properties, WayOfPaying } from './account-cards.tsx';
import { Attention } from './attention.tsx';
import { NoProperty } from './no-property.tsx';
import { portalLink } from './portal-link.ts';
import { usePlace } from './use-place.ts';

/** If today's date fails to load, the contact card offers the retry. */
function NextPickup(): ReactNode {
  const portal = usePlace();
  const site = useSite();
  if (!portal.property) return <NoProperty />;
  if (!site.data) return site.isPending && <Skeleton className="h-40" />;
  return (
    <NextPickupCard subscription={portal.property} today={site.data.today}>
      <BookButton
        subscription={portal.property}
        today={site.data.today}
        pays={portal.account !== undefined}
      />
      <ButtonLink to={portalLink('pickups', portal)}>All Pickups</ButtonLink>
      <ButtonLink to={portalLink('requests', portal)}>Make a Request</ButtonLink>
    </NextPickupCard>
  );
}

export function DashboardPage(): ReactNode {
  const tiles = useMapTiles();
  const portal = usePlace();
  const { property, account } = portal;
  const firstName = customerSession.person()?.firstName;
  const add = (
    <Link to={portalLink('add-property', portal)} className={`${LINK_STYLE} text-sm`}>
      Add a property
    </Link>
  );

  return (
    <>
      <PageTitle title={firstName ? `Welcome back, ${firstName}!` : 'Welcome back!'} />
      <Attention />
      <div className="mb-4 grid grid-cols-1 gap-4 *:only:col-span-full lg:grid-cols-[3fr_2fr]">
        <NextPickup />
        {account && (
          <Balance accountId={account.id}>
            <ButtonLink to={portalLink('billing', portal)}>Statements</ButtonLink>
          </Balance>
        )}
      </div>
      <Columns>
        <Stack>
          {property && <SubscriptionDetailsCard subscriptionId={property.id} />}
          {property && <OwnAddressCard subscriptionId={property.id} tiles={tiles} />}
          {account && <Properties accountId={account.id} />}
          {property && <OwnDetailsCard subscription={property} link={add} />}
          {!property && account && <WayOfPaying accountId={account.id} />}
        </Stack>
        <Stack>
          {property && account && <WayOfPaying accountId={account.id} />}
          <ContactCard business={useSite()} />
        </Stack>
      </Columns>
    </>
  );
}
