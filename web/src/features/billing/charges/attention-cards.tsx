import type { BillingAlerts } from '@contract/billing/charges.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { LINK_STYLE } from '@/ui/button-style.ts';
import { Card } from '@/ui/card.tsx';
import { ConfirmButton } from '@/ui/confirm-button.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { Row, Rows } from '@/ui/rows.tsx';
import { useBillingAlerts } from './api/use-billing-alerts.ts';
import { useDeductCredit } from './api/use-deduct-credit.ts';
import { useDismissDisagreement } from './api/use-dismiss-disagreement.ts';
import { useInvoiceCharges } from './api/use-invoice-charges.ts';
import { useSettleCharge } from './api/use-settle-charge.ts';

function Whose({ subscriptionId, name }: { subscriptionId: string; name: string }): ReactNode {
  return (
    <Link to={`/admin/subscriptions/${subscriptionId}`} className={LINK_STYLE}>
      {name}
    </Link>
  );
}

function DismissButton({ id }: { id: string }): ReactNode {
  return (
    <ConfirmButton
      label="Dismiss"
      title="Dismiss this warning?"
      action={useDismissDisagreement(id)}
    >
      Do so once you have looked at it in Stripe. No money moves.
    </ConfirmButton>
  );
}

function StrandedRow({ charge }: { charge: BillingAlerts['strandedCharges'][number] }): ReactNode {
  const invoice = useInvoiceCharges(charge.subscriptionId);
  const settle = useSettleCharge(charge.id);
  const deduct = useDeductCredit(charge.id);
  const isOwed = charge.waitingCents > 0;
  const amount = formatMoney(Math.abs(charge.waitingCents));
  const unpaid = charge.balanceCents > 0 ? ` · has ${formatMoney(charge.balanceCents)} unpaid` : '';

  return (
    <Row
      title={<Whose {...charge} />}
      detail={`${charge.description} · ${isOwed ? 'owes' : 'is owed'} ${amount}${unpaid}`}
    >
      {isOwed && (
        <ConfirmButton label="Invoice Now" title="Issue an invoice now?" action={invoice}>
          All that waits for {charge.name} goes on an invoice of its own. Someone who pays by card
          is charged at once.
        </ConfirmButton>
      )}
      {charge.canDeduct && (
        <ConfirmButton label="Deduct" title="Take this off what they owe?" action={deduct}>
          The {amount} becomes a line on what {charge.name} has not paid yet, newest invoice first.
          Tell them the new amount yourself.
        </ConfirmButton>
      )}
      <ConfirmButton label="Mark Settled" title="Mark this as settled?" action={settle}>
        Do so once you have {isOwed ? 'collected or written off' : 'refunded'} the {amount}{' '}
        yourself. No money moves.
        {!isOwed && unpaid && ' They have unpaid invoices, so collect those before you refund.'}
      </ConfirmButton>
    </Row>
  );
}

interface AttentionCardsProps {
  /** Offered beside a subscription whose billing keeps failing. */
  wayOut: (subscriptionId: string) => ReactNode;
}

/** What in billing needs a person. Nothing shows when all is well. */
export function AttentionCards({ wayOut }: AttentionCardsProps): ReactNode {
  return (
    <Loaded query={useBillingAlerts()} skeleton={<></>}>
      {({ disagreements, strandedCharges }) => (
        <>
          {disagreements.length > 0 && (
            <Card title="Differences with Stripe">
              <Rows>
                {disagreements.map((found) => (
                  <Row
                    key={found.id ?? found.subscriptionId}
                    title={<Whose {...found} />}
                    detail={`${formatDate(found.date, 'short')} · ${found.message}`}
                  >
                    {found.id ? <DismissButton id={found.id} /> : wayOut(found.subscriptionId)}
                  </Row>
                ))}
              </Rows>
            </Card>
          )}
          {strandedCharges.length > 0 && (
            <Card
              title="Left Off Every Invoice"
              description="Billing has stopped for these people, so no later invoice will carry these amounts."
            >
              <Rows>
                {strandedCharges.map((charge) => (
                  <StrandedRow key={charge.id} charge={charge} />
                ))}
              </Rows>
            </Card>
          )}
        </>
      )}
    </Loaded>
  );
}
