import { useEffect, useState } from 'react';
import { useAddressState } from './use-address-state.ts';

/**
 * Whether the page was opened with this mark, as Stripe leaves one on the way back. The mark is
 * taken out of the address, so that a bookmark or a reload next month does not repeat old news.
 */
export function useArrival(name: string, value: string): boolean {
  const [params, change] = useAddressState();
  const isMarked = params.get(name) === value;
  const [wasMarked] = useState(isMarked);
  useEffect(() => {
    if (isMarked) change({ [name]: null });
  });
  return wasMarked;
}
