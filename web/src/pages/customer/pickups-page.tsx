import type { ReactNode } from 'react';
import { isRunning } from '@/features/billing/is-running.ts';
import { CalendarsCard } from '@/features/calendars/calendars-card.tsx';
import { HoldsCard } from '@/features/pickups/portal/holds-card.tsx';
import { OwnWaysCard } from '@/features/messages/ways/own-ways-card.tsx';
import { NextPickupCard } from '@/features/pickups/portal/next-pickup-card.tsx';
import { ComingPickupsCard, PastPickupsCard } from '@/features/pickups/portal/pickup-lists.tsx';
import { RemindersCard } from '@/features/reminders/reminders-card.tsx';
import { BookButton } from '@/features/requests/on-call/book-button.tsx';
import { RequestButton } from '@/features/requests/request-button.tsx';
import { useSite } from '@/features/site/api/use-site.ts';
import { ButtonLink } from '@/ui/button-link.tsx';
import { Columns, Stack } from '@/ui/columns.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { PageTitle } from '@/ui/page-title.tsx';
import { NoProperty } from './no-property.tsx';
import { usePlace } from './use-place.ts';

export function PickupsPage(): ReactNode {
  const { property: subscription, account } = usePlace();
  const site = useSite();
  if (!subscription)
    return (
      <>
        <PageTitle title="Pickups" />
        <NoProperty />
      </>
    );
  const { id: subscriptionId, status } = subscription;

  return (
    <>
      <PageTitle
        title="Pickups"
        actions={
          <ButtonLink to={`/customer/record?subscriptionId=${subscriptionId}`}>
            Monthly Record
          </ButtonLink>
        }
      />
      <Loaded query={site}>
        {({ today }) => (
          <Columns>
            <Stack>
              <NextPickupCard subscription={subscription} today={today}>
                {subscription.isOnCall && (
                  <BookButton
                    subscription={subscription}
                    today={today}
                    pays={account !== undefined}
                  />
                )}
              </NextPickupCard>
              <ComingPickupsCard subscriptionId={subscriptionId} today={today} />
              <PastPickupsCard
                subscriptionId={subscriptionId}
                today={today}
                actions={(lastDue) =>
                  status !== 'pending' && (
                    <RequestButton
                      kind="missed"
                      date={lastDue}
                      label="Report a Miss"
                      subscriptionId={subscriptionId}
                      today={today}
                    />
                  )
                }
              />
            </Stack>
            <Stack>
              {isRunning(subscription) && (
                <HoldsCard
                  subscriptionId={subscriptionId}
                  today={today}
                  canChange={account !== undefined}
                />
              )}
              {account && isRunning(subscription) && (
                <CalendarsCard viewer="customer" subscriptionId={subscriptionId} />
              )}
              <RemindersCard />
              <OwnWaysCard />
            </Stack>
          </Columns>
        )}
      </Loaded>
    </>
  );
}
