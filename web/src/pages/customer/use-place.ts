import { listOwnAccounts } from '@contract/accounts/accounts.ts';
import { listOwnSubscriptions } from '@contract/subscriptions/subscriptions.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useMatch, useOutletContext } from 'react-router-dom';
import { z } from 'zod';
import { call } from '@/lib/api.ts';
import { customerSession } from '@/lib/session.ts';
import { stored } from '@/lib/stored.ts';
import { useAddressState } from '@/lib/use-address-state.ts';
import { PAGE_READS } from './page-reads.ts';
import { placeOf, type Asked, type Holdings, type Place } from './place.ts';
import { readAhead } from './read-ahead.ts';

// For the way back from a statement or from Stripe. Each tab has its own, so none moves another.
const lastShown = stored(
  'customer-property',
  z.object({ customerId: z.string(), subscriptionId: z.string() }),
  'sessionStorage',
);

export type Portal = Holdings & Place;

async function fetchHoldings(): Promise<Holdings> {
  const [properties, accounts] = await Promise.all([
    call(listOwnSubscriptions),
    call(listOwnAccounts),
  ]);
  return { properties, accounts };
}

/** For the shell: finds the property and the account to show, and keeps them in the address. */
export function useChosenPlace(): { query: UseQueryResult<Holdings>; portal: Portal | undefined } {
  const [params, change] = useAddressState();
  const page = useMatch('/customer/:page/*')?.params.page ?? '';
  const customerId = customerSession.person()?.id;
  const last = lastShown.read();
  const asked: Asked = {
    subscriptionId: params.get('subscriptionId') ?? undefined,
    accountId: params.get('accountId') ?? undefined,
    lastId: last?.customerId === customerId ? last?.subscriptionId : undefined,
  };

  const query = useQuery({
    queryKey: [listOwnSubscriptions.path],
    queryFn({ client, queryKey }) {
      const holdings = fetchHoldings();
      const isFirst = client.getQueryData(queryKey) === undefined;
      if (isFirst) readAhead(client, PAGE_READS[page] ?? {}, asked, holdings);
      return holdings;
    },
  });
  const portal = query.data && { ...query.data, ...placeOf(query.data, asked) };

  useEffect(() => {
    const subscriptionId = portal?.property?.id;
    if (!subscriptionId || !customerId) return;
    lastShown.write({ customerId, subscriptionId });
    const hasOthers = portal.properties.length > 1;
    if (hasOthers && !asked.subscriptionId) change({ subscriptionId, accountId: null });
  });

  return { query, portal };
}

/** For a page inside the shell. */
export function usePlace(): Portal {
  return useOutletContext<Portal>();
}
