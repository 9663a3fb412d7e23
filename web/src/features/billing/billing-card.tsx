import type { Subscription } from '@contract/subscriptions/subscriptions.ts';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { LINK_STYLE } from '@/ui/button-style.ts';
import { Card } from '@/ui/card.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { useBilling } from './api/use-billing.ts';
import { BillByInvoiceButton } from './bill-by-invoice-button.tsx';
import { BillingSummary } from './billing-summary.tsx';
import { accountPage } from './pages.ts';

/** One property's share of its account. */
export function BillingCard({ subscription }: { subscription: Subscription }): ReactNode {
  const { id, accountId, accountNumber, accountName } = subscription;
  const billing = useBilling('office', id);
  const actions = billing.data?.billingMethod === 'card' && billing.data.card && (
    <BillByInvoiceButton subscriptionId={id} />
  );
  const description = (
    <>
      This property&apos;s part of{' '}
      <Link to={accountPage('office', accountId)} className={`${LINK_STYLE} wrap-anywhere`}>
        account {accountNumber}, {accountName}
      </Link>
      .
    </>
  );

  return (
    <Card title="Billing" description={description} actions={actions}>
      <Loaded query={billing}>{(loaded) => <BillingSummary billing={loaded} />}</Loaded>
    </Card>
  );
}
