import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { OwnChaseNotices } from '@/features/billing/debts/own-chase-notices.tsx';
import { accountPage } from '@/features/billing/pages.ts';
import { MissNotice } from '@/features/pickups/portal/miss-notice.tsx';
import { OfferNotice } from '@/features/requests/offer-notice.tsx';
import { useToday } from '@/features/site/api/use-site.ts';
import { ButtonLink } from '@/ui/button-link.tsx';
import { Callout } from '@/ui/callout.tsx';
import { AccountNews } from './account-news.tsx';
import { usePlace } from './use-place.ts';

/** Whatever is wrong or waits for the customer. It takes no room when all is well. */
export function Attention(): ReactNode {
  const { property, account, accounts } = usePlace();
  const today = useToday();
  const overdueElsewhere = accounts.filter(
    ({ id, pastGraceCents }) => id !== account?.id && pastGraceCents > 0,
  );

  return (
    <div className="mb-4 space-y-3 empty:hidden">
      <OwnChaseNotices />
      {account && <AccountNews accountId={account.id} />}
      {overdueElsewhere.map(({ id, number, name, pastGraceCents }) => (
        <Callout
          key={id}
          tone="warning"
          action={<ButtonLink to={accountPage('customer', id)}>See Account {number}</ButtonLink>}
        >
          {formatMoney(pastGraceCents)} is overdue on another account of yours, {name}.
        </Callout>
      ))}
      {property && today && <MissNotice subscriptionId={property.id} today={today} />}
      {property && <OfferNotice subscriptionId={property.id} />}
      {property?.endDate && property.status !== 'cancelled' && (
        <Callout>
          Notice is given: the last day of service here is {formatDate(property.endDate)}.
        </Callout>
      )}
    </div>
  );
}
