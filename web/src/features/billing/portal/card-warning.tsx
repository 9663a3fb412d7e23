import type { OwnAccount } from '@contract/accounts/accounts.ts';
import { formatDate } from '@domain/format-date.ts';
import type { IslandDate } from '@domain/island-date.ts';
import type { ReactNode } from 'react';
import { Button } from '@/ui/button.tsx';
import { Callout } from '@/ui/callout.tsx';
import { useManageBilling } from '../api/use-manage-billing.ts';

function troubleWith(
  { billingMethod, card, openInvoices }: OwnAccount,
  today: IslandDate | undefined,
): { title: string; advice: string } | null {
  if (billingMethod !== 'card' || !card) return null;
  const yours = `Your card ending in ${card.last4}`;
  if (card.isRefused) {
    return {
      title: `${yours} was refused`,
      advice: 'Your bank has told us not to try it again. Please save another.',
    };
  }
  if (openInvoices.some(({ isCardDeclined }) => isCardDeclined)) {
    return {
      title: `${yours} could not be charged`,
      advice: 'Save another, or use Pay Now with any card.',
    };
  }
  if (!card.expiresSoon || !card.expiresOn || !today) return null;
  return {
    title: `${yours} ${card.expiresOn < today ? 'expired' : 'expires'} on ${formatDate(card.expiresOn)}`,
    advice: 'Save a new one, so that no payment is missed.',
  };
}

interface CardWarningProps {
  account: OwnAccount;
  subscriptionId: string | undefined;
  today: IslandDate | undefined;
}

export function CardWarning({ account, subscriptionId, today }: CardWarningProps): ReactNode {
  const manage = useManageBilling({ accountId: account.id, subscriptionId });
  const trouble = troubleWith(account, today);
  if (!trouble) return null;
  const change = account.manage && (
    <Button
      variant="secondary"
      size="sm"
      busy={manage.isPending}
      busyLabel="Loading..."
      onClick={() => manage.mutate()}
    >
      Change Card
    </Button>
  );
  return (
    <Callout tone="warning" title={trouble.title} action={change}>
      {trouble.advice}
    </Callout>
  );
}
