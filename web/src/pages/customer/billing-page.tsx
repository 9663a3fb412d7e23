import type { CustomerSubscription } from '@contract/subscriptions/subscriptions.ts';
import { useId, type ReactNode } from 'react';
import { useOwnAccount } from '@/features/accounts/api/use-own-account.ts';
import { AccountChargesCard } from '@/features/billing/charges/account-charges-card.tsx';
import { EntryList } from '@/features/billing/entries/entry-list.tsx';
import { NoticeCard } from '@/features/billing/notice-card.tsx';
import { PlansCard } from '@/features/billing/plans-card.tsx';
import { StatementList } from '@/features/billing/statements/statement-list.tsx';
import { useOfferedPlans } from '@/features/plans/pricing/api/use-offered-plans.ts';
import { OwnReferralsCard } from '@/features/promotions/own-referrals-card.tsx';
import { Callout } from '@/ui/callout.tsx';
import { Card } from '@/ui/card.tsx';
import { Columns, Stack } from '@/ui/columns.tsx';
import { PageTitle } from '@/ui/page-title.tsx';
import { Balance, Properties, WayOfPaying } from './account-cards.tsx';
import { AccountNews } from './account-news.tsx';
import { usePlace } from './use-place.ts';

function WaitingCharges({ accountId }: { accountId: string }): ReactNode {
  const account = useOwnAccount(accountId).data;
  return account && <AccountChargesCard viewer="customer" account={account} />;
}

/** The two cards that are about one property, on a page that is about the whole account. */
function Service({ property }: { property: CustomerSubscription }): ReactNode {
  const labelId = useId();
  return (
    <div role="group" aria-labelledby={labelId} className="space-y-4">
      <p id={labelId} className="mt-2 mb-2 px-1 text-sm font-semibold wrap-anywhere text-sea-800">
        Service at {property.address}
      </p>
      <PlansCard viewer="customer" subscription={property} offered={useOfferedPlans()} />
      <NoticeCard viewer="customer" subscription={property} />
    </div>
  );
}

export function BillingPage(): ReactNode {
  const { property, account } = usePlace();
  if (!account) {
    return (
      <>
        <PageTitle title="Billing" />
        <Callout title="There are no bills of yours for this property">
          Statements and payments are shown to whoever pays for it, once service has begun.
        </Callout>
      </>
    );
  }

  const accountId = account.id;
  return (
    <>
      <PageTitle title="Billing" />
      <div className="mb-4 space-y-3 empty:hidden">
        <AccountNews accountId={accountId} />
      </div>
      <Columns>
        <Stack>
          <Balance accountId={accountId} />
          <WaitingCharges accountId={accountId} />
          <Card title="Statements">
            <StatementList viewer="customer" accountId={accountId} />
          </Card>
          <Card title="Invoices and Payments">
            <EntryList viewer="customer" accountId={accountId} />
          </Card>
        </Stack>
        <Stack>
          <WayOfPaying accountId={accountId} />
          <Properties accountId={accountId} />
          <OwnReferralsCard accountId={accountId} />
          {property && <Service property={property} />}
        </Stack>
      </Columns>
    </>
  );
}
