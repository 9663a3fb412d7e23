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
import { accountPage } from '../pages.ts';
import { useBillingAlerts } from './api/use-billing-alerts.ts';
import { useDismissDisagreement } from './api/use-dismiss-disagreement.ts';
import { StrandedActions } from './stranded-actions.tsx';

function Whose({ accountId, name }: { accountId: string; name: string }): ReactNode {
  return (
    <Link to={accountPage('office', accountId)} className={LINK_STYLE}>
      {name}
    </Link>
  );
}

function DismissButton({ id }: { id: string }): ReactNode {
  return (
    <ConfirmButton
      label="Dismiss"
      needs="payments"
      title="Dismiss this warning?"
      action={useDismissDisagreement(id)}
    >
      Do so once you have looked into it. No money moves.
    </ConfirmButton>
  );
}

function describe({
  description,
  waitingCents,
  balanceCents,
}: BillingAlerts['strandedCharges'][number]): string {
  const parts = [
    description,
    `${waitingCents > 0 ? 'owes' : 'is owed'} ${formatMoney(Math.abs(waitingCents))}`,
    balanceCents > 0 && `has ${formatMoney(balanceCents)} unpaid`,
  ];
  return parts.filter(Boolean).join(' · ');
}

/** What in billing needs a person, for one account or for all. Nothing shows when all is well. */
export function AttentionCards({ accountId }: { accountId?: string }): ReactNode {
  const isShown = (alert: { accountId: string }): boolean =>
    !accountId || alert.accountId === accountId;

  return (
    <Loaded query={useBillingAlerts()} skeleton={<></>}>
      {({ disagreements, strandedCharges }) => (
        <>
          {disagreements.some(isShown) && (
            <Card title="Needs a Look">
              <Rows>
                {disagreements.filter(isShown).map((found) => (
                  <Row
                    key={found.id ?? found.accountId}
                    title={accountId ? found.message : <Whose {...found} />}
                    detail={`${formatDate(found.date, 'short')}${accountId ? '' : ` · ${found.message}`}`}
                  >
                    {found.id && <DismissButton id={found.id} />}
                  </Row>
                ))}
              </Rows>
            </Card>
          )}
          {strandedCharges.some(isShown) && (
            <Card
              title="Left Off Every Invoice"
              description="Billing has stopped, so no later invoice will carry these amounts."
            >
              <Rows>
                {strandedCharges.filter(isShown).map((charge) => (
                  <Row
                    key={charge.id}
                    title={accountId ? charge.name : <Whose {...charge} />}
                    detail={describe(charge)}
                  >
                    <StrandedActions charge={charge} />
                  </Row>
                ))}
              </Rows>
            </Card>
          )}
        </>
      )}
    </Loaded>
  );
}
