import type { AccountSummary } from '@contract/accounts/accounts.ts';

/** "No. 1042 · Villa Rosa and 13 more", which tells namesakes apart. */
export function describeAccount({
  number,
  properties: [first, ...others],
}: AccountSummary): string {
  const more = others.length > 0 ? ` and ${others.length} more` : '';
  return `No. ${number} · ${first?.address ?? 'No properties'}${more}`;
}
