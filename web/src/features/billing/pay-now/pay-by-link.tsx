import { id } from '@contract/fields.ts';
import type { ReactNode } from 'react';
import { hasStatus } from '@/lib/api-error.ts';
import { useArrival } from '@/lib/use-arrival.ts';
import { Callout } from '@/ui/callout.tsx';
import { Card } from '@/ui/card.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { useAmountToPay } from './api/use-amount-to-pay.ts';
import { PayForm } from './pay-form.tsx';
import { PaymentNews } from './payment-news.tsx';

const UNKNOWN_LINK = (
  <Callout tone="danger" title="This link does not work">
    It may have been cut short. Open it again from your latest statement, or pay in the customer
    portal.
  </Callout>
);

function Balance({ token }: { token: string }): ReactNode {
  const amount = useAmountToPay(token);
  const hasPaid = useArrival('paid', '1');
  if (hasStatus(amount.error, 404)) return UNKNOWN_LINK;
  return (
    <Loaded query={amount}>
      {(loaded) => (
        <Card title={`Account ${loaded.accountNumber}`} className="shadow-card">
          {hasPaid ? <PaymentNews token={token} /> : <PayForm token={token} amount={loaded} />}
        </Card>
      )}
    </Loaded>
  );
}

/** What the link in a statement's mail opens. Anyone may hold it, so it shows no name or address. */
export function PayByLink({ token }: { token: string }): ReactNode {
  return id.safeParse(token).success ? <Balance token={token} /> : UNKNOWN_LINK;
}
