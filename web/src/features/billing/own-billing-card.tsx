import type { Billing } from '@contract/billing/billing.ts';
import type { Business } from '@contract/site/site.ts';
import { formatFee } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { Button } from '@/ui/button.tsx';
import { Callout } from '@/ui/callout.tsx';
import { Card } from '@/ui/card.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { useBilling } from './api/use-billing.ts';
import { useManageBilling } from './api/use-manage-billing.ts';
import { BillingSummary } from './billing-summary.tsx';

function explain(manage: Billing['manage'], business?: Business): string {
  if (manage === 'portal') return 'Change your card or download receipts.';
  const fee =
    business &&
    formatFee({ basisPoints: business.feeBasisPoints, fixedCents: business.feeFixedCents });
  const offer = 'Save a card to pay automatically on the 1st. Nothing is charged today.';
  return fee ? `${offer} A card fee of ${fee} is added each month.` : offer;
}

interface OwnBillingCardProps {
  subscriptionId: string;
  business: Business | undefined;
  /** Beside the title. */
  link?: ReactNode;
}

export function OwnBillingCard({ subscriptionId, business, link }: OwnBillingCardProps): ReactNode {
  const manage = useManageBilling(subscriptionId);
  const [params] = useSearchParams();

  return (
    <Card title="Billing & Payments" actions={link}>
      {params.get('card') === 'saved' && (
        <Callout tone="success" title="Your card is saved" className="mb-4">
          It can take a minute to show here.
        </Callout>
      )}
      <Loaded query={useBilling('customer', subscriptionId)}>
        {(billing) => (
          <>
            {billing.manage === 'portal' && billing.isCardDeclined && (
              <Callout tone="warning" title="Your card could not be charged" className="mb-4">
                Change it under Manage Billing, or pay the open invoice with another card.
              </Callout>
            )}
            <BillingSummary billing={billing} />
            {billing.manage && (
              <div className="mt-4">
                <Button
                  busy={manage.isPending}
                  busyLabel="Loading..."
                  onClick={() => manage.mutate()}
                >
                  Manage Billing
                </Button>
                <p className="mt-2 text-sm text-ink-600">{explain(billing.manage, business)}</p>
              </div>
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}
