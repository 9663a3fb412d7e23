import type { AmountToPay } from '@contract/billing/pay-now.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { hasCode, messageOf } from '@/lib/api-error.ts';
import { Amount, Amounts } from '@/ui/amounts.tsx';
import { Button } from '@/ui/button.tsx';
import { Callout } from '@/ui/callout.tsx';
import { usePayNow } from './api/use-pay-now.ts';

interface PayFormProps {
  token: string;
  amount: AmountToPay;
  fromPortal?: boolean;
}

/** The balance and its card fee, before anything is charged. */
export function PayForm({ token, amount, fromPortal = false }: PayFormProps): ReactNode {
  const { balanceCents, feeCents, totalCents, canPay } = amount;
  const pay = usePayNow(token, fromPortal);
  if (balanceCents <= 0) {
    return (
      <Callout tone="success" title="There is nothing to pay">
        {balanceCents < 0
          ? `${formatMoney(-balanceCents)} is on account for your next statement.`
          : 'Your account is paid up.'}
      </Callout>
    );
  }

  const lines = [
    { description: 'Balance', amountCents: totalCents - feeCents },
    { description: 'Card processing fee', amountCents: feeCents },
  ];
  return (
    <div className="space-y-4 text-ink-800">
      {hasCode(pay.error, 'figures_changed') ? (
        <Callout tone="danger" title="Nothing was charged: the amount has changed">
          This is the new one. Check it, then pay.
        </Callout>
      ) : (
        pay.error && <Callout tone="danger">{messageOf(pay.error)}</Callout>
      )}
      <Amounts lines={lines.filter(({ amountCents }) => amountCents > 0)}>
        {canPay && <Amount label="Total by card" cents={totalCents} strong />}
      </Amounts>
      {canPay ? (
        <div>
          <Button
            size="lg"
            className="w-full"
            busy={pay.isPending}
            busyLabel="Processing..."
            onClick={() => pay.mutate(totalCents)}
          >
            Pay {formatMoney(totalCents)} by Card
          </Button>
          <p className="mt-3 text-center text-sm text-ink-600">
            You pay on Stripe’s secure page, and the card is not saved.
            {feeCents > 0 && ' There is no fee for cash or a check.'}
          </p>
        </div>
      ) : (
        <Callout tone="warning" title="This cannot be paid by card just now">
          A payment may already be under way. Look again in a few minutes, or call the office.
        </Callout>
      )}
    </div>
  );
}
