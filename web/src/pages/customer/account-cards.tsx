import type { ReactNode } from 'react';
import { useOwnAccount } from '@/features/accounts/api/use-own-account.ts';
import { OwnPropertiesCard } from '@/features/accounts/own-properties-card.tsx';
import { BalanceCard } from '@/features/billing/portal/balance-card.tsx';
import { OwnBillingCard } from '@/features/billing/portal/own-billing-card.tsx';
import { usePlace } from './use-place.ts';

// Each reads the account itself, so that a page without one draws none and asks for nothing.

export function Balance({
  accountId,
  children,
}: {
  accountId: string;
  children?: ReactNode;
}): ReactNode {
  return <BalanceCard account={useOwnAccount(accountId)}>{children}</BalanceCard>;
}

export function WayOfPaying({ accountId }: { accountId: string }): ReactNode {
  const { property } = usePlace();
  return <OwnBillingCard account={useOwnAccount(accountId)} subscriptionId={property?.id} />;
}

export function Properties({ accountId }: { accountId: string }): ReactNode {
  const account = useOwnAccount(accountId).data;
  return account && <OwnPropertiesCard account={account} />;
}
