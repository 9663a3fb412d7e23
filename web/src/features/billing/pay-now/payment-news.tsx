import { useQueryClient } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { Callout } from '@/ui/callout.tsx';
import { useAmountToPay } from './api/use-amount-to-pay.ts';

/** For someone who is back from paying. It thanks them only once the ledger has the money. */
export function PaymentNews({ token }: { token: string }): ReactNode {
  const client = useQueryClient();
  const balanceCents = useAmountToPay(token, true).data?.balanceCents;
  // That read is what takes the payment in, so whatever was read beside it may be older.
  useEffect(() => {
    if (balanceCents !== undefined) void client.invalidateQueries();
  }, [balanceCents, client]);

  return (
    <div role="status">
      {balanceCents !== undefined && balanceCents <= 0 ? (
        <Callout tone="success" title="Thank you. Your payment has arrived">
          There is nothing left to pay.
        </Callout>
      ) : (
        <Callout title="We are checking for your payment">
          It can take a minute to show here. If you have just paid, please do not pay again.
        </Callout>
      )}
    </div>
  );
}
