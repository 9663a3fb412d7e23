import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useOutletContext } from 'react-router-dom';
import { customerSession } from '@/lib/session.ts';
import { useAddressState } from '@/lib/use-address-state.ts';
import { askedIn, holdingsRead, lastShown } from './holdings.ts';
import { placeOf, type Holdings, type Place } from './place.ts';

export type Portal = Holdings & Place;

/** For the shell: finds the property and the account to show, and keeps them in the address. */
export function useChosenPlace(): { query: UseQueryResult<Holdings>; portal: Portal | undefined } {
  const [params, change] = useAddressState();
  const customerId = customerSession.person()?.id;
  const asked = askedIn(params);
  const query = useQuery(holdingsRead);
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
