import type { OwnAccount } from '@contract/accounts/accounts.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatFee } from '@domain/money.ts';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { capitalise } from '@/lib/capitalise.ts';
import { Button } from '@/ui/button.tsx';
import { Card } from '@/ui/card.tsx';
import { ComingBill } from '@/ui/coming-bill.tsx';
import { Fact, Facts } from '@/ui/facts.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { useManageBilling } from '../api/use-manage-billing.ts';

function paysBy({ billingMethod, card }: OwnAccount): string {
  if (billingMethod === 'invoice') return 'Invoice, in cash or by check';
  if (!card) return 'Card, but none is saved';
  const until = card.expiresOn ? `\nGood through ${formatDate(card.expiresOn, 'month')}` : '';
  return `${capitalise(card.brand)} ending in ${card.last4}${card.isRefused ? '\nRefused by its bank' : until}`;
}

function explain({ manage, cardFee }: OwnAccount): string {
  if (manage === 'portal') return 'Change your saved card.';
  const fee = formatFee(cardFee);
  const offer = 'Save a card to pay each statement automatically. Nothing is charged today.';
  return fee ? `${offer} A card fee of ${fee} is added to each.` : offer;
}

interface BillingProps {
  account: OwnAccount;
  /** The property to come back to from Stripe. */
  subscriptionId: string | undefined;
}

function Billing({ account, subscriptionId }: BillingProps): ReactNode {
  const { id, number, name, nextStatement } = account;
  const manage = useManageBilling({ accountId: id, subscriptionId });
  return (
    <>
      <Facts>
        <Fact label={`Account ${number}`}>{name}</Fact>
        <Fact label="Pays by">{paysBy(account)}</Fact>
      </Facts>
      {nextStatement && (
        <div className="mt-3 rounded-xl bg-sand-100 px-3 py-1">
          <ComingBill
            label={`Next statement, ${formatDate(nextStatement.date, 'short')}`}
            bill={nextStatement}
          />
        </div>
      )}
      {account.manage && (
        <div className="mt-4">
          <Button
            variant="secondary"
            busy={manage.isPending}
            busyLabel="Loading..."
            onClick={() => manage.mutate()}
          >
            Manage Billing
          </Button>
          <p className="mt-2 text-sm text-ink-600">{explain(account)}</p>
        </div>
      )}
    </>
  );
}

export function OwnBillingCard({
  account,
  subscriptionId,
}: Pick<BillingProps, 'subscriptionId'> & { account: UseQueryResult<OwnAccount> }): ReactNode {
  return (
    <Card title="Billing & Payments">
      <Loaded query={account}>
        {(loaded) => <Billing account={loaded} subscriptionId={subscriptionId} />}
      </Loaded>
    </Card>
  );
}
