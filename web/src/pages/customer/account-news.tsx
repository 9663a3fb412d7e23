import type { ReactNode } from 'react';
import { useOwnAccount } from '@/features/accounts/api/use-own-account.ts';
import { PaymentNews } from '@/features/billing/pay-now/payment-news.tsx';
import { payTokenOf } from '@/features/billing/pay-now/pay-token.ts';
import { CardWarning } from '@/features/billing/portal/card-warning.tsx';
import { useToday } from '@/features/site/api/use-site.ts';
import { useArrival } from '@/lib/use-arrival.ts';
import { Callout } from '@/ui/callout.tsx';
import { usePlace } from './use-place.ts';

/** What came of a visit to Stripe, and what is wrong with the card. */
export function AccountNews({ accountId }: { accountId: string }): ReactNode {
  const { property } = usePlace();
  const today = useToday();
  const hasPaid = useArrival('paid', '1');
  const hasSavedCard = useArrival('card', 'saved');
  const account = useOwnAccount(accountId, hasSavedCard).data;
  if (!account) return null;

  const { card, payUrl } = account;
  return (
    <>
      {hasPaid && payUrl && <PaymentNews token={payTokenOf(payUrl)} />}
      {hasSavedCard && card && !card.isRefused && (
        <Callout tone="success" title="Your card is saved">
          From now on, the statements of account {account.number} go to the card ending in{' '}
          {card.last4}.
        </Callout>
      )}
      {hasSavedCard && !card && (
        <Callout title="We have no card for this account yet">
          If you have just entered one, it can take a minute to show here.
        </Callout>
      )}
      <CardWarning account={account} subscriptionId={property?.id} today={today} />
    </>
  );
}
