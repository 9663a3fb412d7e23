import type { AccountSummary } from '@contract/accounts/accounts.ts';
import type { CustomerSubscription } from '@contract/subscriptions/subscriptions.ts';

/** All that the customer may choose from. The server's default property comes first. */
export interface Holdings {
  properties: CustomerSubscription[];
  accounts: AccountSummary[];
}

/** What the address names, and the property that this tab last showed. */
export interface Asked {
  subscriptionId?: string;
  accountId?: string;
  lastId?: string;
}

/** What the portal shows. A site contact has no account, and a former owner no property. */
export interface Place {
  property: CustomerSubscription | undefined;
  account: AccountSummary | undefined;
}

/** A property that the address names is never replaced by another, even when it is not found. */
export function placeOf({ properties, accounts }: Holdings, asked: Asked): Place {
  const accountOf = (id: string | undefined): AccountSummary | undefined =>
    accounts.find((account) => account.id === id);

  if (asked.subscriptionId) {
    const property = properties.find(({ id }) => id === asked.subscriptionId);
    return { property, account: property ? accountOf(property.accountId) : accounts[0] };
  }
  const named = accountOf(asked.accountId);
  const within = properties.filter(({ accountId }) => !named || accountId === named.id);
  const property = within.find(({ id }) => id === asked.lastId) ?? within[0];
  return { property, account: property ? accountOf(property.accountId) : (named ?? accounts[0]) };
}
