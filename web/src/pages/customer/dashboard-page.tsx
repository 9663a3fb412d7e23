import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { OwnDetailsCard } from '@/features/subscriptions/portal/own-details-card.tsx';
import { ContactCard } from '@/features/subscriptions/portal/contact-card.tsx';
import { SubscriptionDetailsCard } from '@/features/subscriptions/portal/subscription-details-card.tsx';
import { OwnBillingCard } from '@/features/billing/own-billing-card.tsx';
import { OwnAddressCard } from '@/features/subscriptions/service-address/own-address-card.tsx';
import { useSite } from '@/features/site/api/use-site.ts';
import { customerSession } from '@/lib/session.ts';
import { LINK_STYLE } from '@/ui/button-style.ts';
import { Columns, Stack } from '@/ui/columns.tsx';
import { PageTitle } from '@/ui/page-title.tsx';
import { PickupOverview } from './pickup-overview.tsx';
import { useProperty } from './use-property.ts';

export function DashboardPage(): ReactNode {
  const subscription = useProperty();
  const site = useSite();
  const { firstName } = customerSession.person() ?? subscription;

  return (
    <>
      <PageTitle title={`Welcome back, ${firstName}!`} />
      <Columns>
        <Stack>
          <PickupOverview />
          <SubscriptionDetailsCard subscription={subscription} />
          <OwnAddressCard subscriptionId={subscription.id} />
        </Stack>
        <Stack>
          <OwnBillingCard
            subscriptionId={subscription.id}
            business={site.data}
            link={
              <Link to="/customer/billing" className={`${LINK_STYLE} text-sm`}>
                Invoices
              </Link>
            }
          />
          <OwnDetailsCard
            subscription={subscription}
            link={
              <Link to="/customer/add-property" className={`${LINK_STYLE} text-sm`}>
                Add a property
              </Link>
            }
          />
          <ContactCard business={site} />
        </Stack>
      </Columns>
    </>
  );
}
