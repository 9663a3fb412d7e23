import type { ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { useBilling } from '@/features/billing/api/use-billing.ts';
import { BillingCard } from '@/features/billing/billing-card.tsx';
import { useChases } from '@/features/billing/debts/api/use-chases.ts';
import { ChaseCallout } from '@/features/billing/debts/chase-callout.tsx';
import { NoticeCard } from '@/features/billing/notice-card.tsx';
import { PlansCard } from '@/features/billing/plans-card.tsx';
import { ChargesCard } from '@/features/billing/charges/charges-card.tsx';
import { CalendarsCard } from '@/features/calendars/calendars-card.tsx';
import { isRunning } from '@/features/billing/is-running.ts';
import { EditContactButton } from '@/features/subscriptions/editor/edit-contact-button.tsx';
import { InvitationCallout } from '@/features/subscriptions/editor/invitation-callout.tsx';
import { StartDateButton } from '@/features/subscriptions/editor/start-date-button.tsx';
import { HistoryList } from '@/features/history/history-list.tsx';
import { InvoiceList } from '@/features/billing/invoices/invoice-list.tsx';
import { MailList } from '@/features/messages/mail-list.tsx';
import { DeadEndCallouts } from '@/features/messages/ways/dead-end-callouts.tsx';
import { WaysCard } from '@/features/messages/ways/ways-card.tsx';
import { NotesCard } from '@/features/history/notes/notes-card.tsx';
import { SubscriptionPickupsCard } from '@/features/pickups/subscription-pickups-card.tsx';
import { useAllPlans } from '@/features/plans/editor/api/use-all-plans.ts';
import { SubscriptionRequestsCard } from '@/features/requests/subscription-requests-card.tsx';
import { PickupDays } from '@/features/routes/pickup-days.tsx';
import { ServiceAddressCard } from '@/features/subscriptions/service-address/service-address-card.tsx';
import { useAllAreas } from '@/features/settings/api/use-all-areas.ts';
import { useMapTiles } from '@/features/site/api/use-map-tiles.ts';
import { useToday } from '@/features/site/api/use-site.ts';
import { AcceptedTermsButton } from '@/features/site/legal/accepted-terms-button.tsx';
import { useSubscription } from '@/features/subscriptions/api/use-subscription.ts';
import { ContactCard } from '@/features/subscriptions/contact-card.tsx';
import { DeletedSubscription } from '@/features/subscriptions/deleted-subscription.tsx';
import { StatusBadges } from '@/features/subscriptions/status-badges.tsx';
import { StatusControls } from '@/features/subscriptions/status-controls.tsx';
import { hasStatus } from '@/lib/api-error.ts';
import { BackLink } from '@/ui/back-link.tsx';
import { Card } from '@/ui/card.tsx';
import { Columns, Stack } from '@/ui/columns.tsx';
import { IfAllowed } from '@/ui/if-allowed.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { PageTitle } from '@/ui/page-title.tsx';

const LIST = '/admin/subscriptions';

export function SubscriptionPage(): ReactNode {
  const tiles = useMapTiles();
  const { id = '' } = useParams();
  const navigate = useNavigate();
  const today = useToday();
  const query = useSubscription(id);
  const chases = useChases({ subscriptionId: id });
  const billing = useBilling('office', id);
  const areas = useAllAreas();
  const offered = useAllPlans();

  if (hasStatus(query.error, 404)) return <DeletedSubscription />;
  return (
    <>
      <BackLink to={LIST}>Subscriptions</BackLink>
      <Loaded query={query}>
        {(subscription) => (
          <>
            <PageTitle
              title={`${subscription.firstName} ${subscription.lastName}`}
              description={<StatusBadges subscription={subscription} />}
              actions={
                <StatusControls
                  subscription={subscription}
                  onDeleted={() => void navigate(LIST, { replace: true })}
                />
              }
            />
            <InvitationCallout subscriptionId={id} />
            <DeadEndCallouts subscriptionId={id} />
            <ChaseCallout chase={chases.data?.[0]} />
            <Stack>
              <Columns>
                <Stack>
                  <ContactCard
                    subscription={subscription}
                    actions={
                      <>
                        <EditContactButton subscription={subscription} />
                        <StartDateButton subscription={subscription} />
                        {subscription.agreeToTerms && <AcceptedTermsButton subscriptionId={id} />}
                      </>
                    }
                  />
                  <IfAllowed needs="read-service">
                    <ServiceAddressCard subscriptionId={id} areas={areas} tiles={tiles} />
                  </IfAllowed>
                  <IfAllowed needs="customers">
                    <NotesCard subscriptionId={id} />
                  </IfAllowed>
                  <IfAllowed needs="read-service">
                    <SubscriptionPickupsCard subscriptionId={id} today={today}>
                      <PickupDays subscriptionId={id} />
                    </SubscriptionPickupsCard>
                    {isRunning(subscription) && (
                      <CalendarsCard viewer="office" subscriptionId={id} />
                    )}
                  </IfAllowed>
                </Stack>
                <Stack>
                  <BillingCard subscription={subscription} />
                  <Card title="Invoices">
                    <InvoiceList subscriptionId={id} limit={4} />
                  </Card>
                  <ChargesCard billing={billing} />
                  <PlansCard viewer="office" subscription={subscription} offered={offered} />
                  <NoticeCard viewer="office" subscription={subscription} />
                  <WaysCard subscriptionId={id} />
                </Stack>
              </Columns>
              <IfAllowed needs="requests">
                <SubscriptionRequestsCard subscriptionId={id} today={today} />
              </IfAllowed>
              <Columns>
                <IfAllowed needs="read-service">
                  <Card title="History">
                    <HistoryList subscriptionId={id} limit={5} />
                  </Card>
                </IfAllowed>
                <IfAllowed needs="messages">
                  <Card title="Mail, Texts and Calls">
                    <MailList subscriptionId={id} limit={5} />
                  </Card>
                </IfAllowed>
              </Columns>
            </Stack>
          </>
        )}
      </Loaded>
    </>
  );
}
