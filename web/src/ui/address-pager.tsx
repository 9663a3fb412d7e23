import type { ReactNode } from 'react';
import { offsetIn, useAddressState } from '@/lib/use-address-state.ts';
import { Pager, type PagerProps } from './pager.tsx';

/** The pager of a list that fills its page, and keeps its place in the URL. */
export function AddressPager(props: Pick<PagerProps, 'limit' | 'total'>): ReactNode {
  const [params, setParams] = useAddressState();

  function turnTo(offset: number): void {
    setParams({ offset });
    window.scrollTo({ top: 0 });
  }

  return <Pager {...props} offset={offsetIn(params)} onChange={turnTo} />;
}
