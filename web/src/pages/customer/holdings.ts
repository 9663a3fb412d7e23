import { listOwnAccounts } from '@contract/accounts/accounts.ts';
import { listOwnSubscriptions } from '@contract/subscriptions/subscriptions.ts';
import { z } from 'zod';
import { call } from '@/lib/api.ts';
import type { Read } from '@/lib/read.ts';
import { customerSession } from '@/lib/session.ts';
import { stored } from '@/lib/stored.ts';
import type { Asked, Holdings } from './place.ts';

// For the way back from a statement or from Stripe. Each tab has its own, so none moves another.
export const lastShown = stored(
  'customer-property',
  z.object({ customerId: z.string(), subscriptionId: z.string() }),
  'sessionStorage',
);

export const holdingsRead: Read<Holdings> = {
  queryKey: [listOwnSubscriptions.path],
  async queryFn() {
    const [properties, accounts] = await Promise.all([
      call(listOwnSubscriptions),
      call(listOwnAccounts),
    ]);
    return { properties, accounts };
  },
};

export function askedIn(search: URLSearchParams): Asked {
  const last = lastShown.read();
  return {
    subscriptionId: search.get('subscriptionId') ?? undefined,
    accountId: search.get('accountId') ?? undefined,
    lastId: last?.customerId === customerSession.person()?.id ? last?.subscriptionId : undefined,
  };
}
