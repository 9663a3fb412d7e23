import type { Portal } from './use-place.ts';

/** A page of the portal, showing the same property, or the same account where it has none. */
export function portalLink(page: string, portal: Portal | undefined): string {
  const path = `/customer/${page}`;
  if (!portal) return path;
  const { property, account, properties, accounts } = portal;
  if (page === 'billing' && !account && accounts[0]) return `${path}?accountId=${accounts[0].id}`;
  if (property) return properties.length > 1 ? `${path}?subscriptionId=${property.id}` : path;
  return account ? `${path}?accountId=${account.id}` : path;
}
