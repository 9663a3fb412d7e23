import { useSyncExternalStore } from 'react';
import { z } from 'zod';
import { stored } from '@/lib/stored.ts';
import { useAddressState } from '@/lib/use-address-state.ts';

const view = z.enum(['cards', 'table']);
export type View = z.infer<typeof view>;

const remembered = stored('subscriptions-view', view);

/** As the address says, so that a link shows the same to a colleague, or else as last chosen here. */
export function viewIn(params: URLSearchParams, last = remembered.read()): View {
  const isTableOnly = ['areaId', 'planId', 'weekday', 'standing', 'sort'].some((name) =>
    params.has(name),
  );
  return view.safeParse(params.get('view')).data ?? (isTableOnly ? 'table' : (last ?? 'cards'));
}

export function useView(): [View, (chosen: View) => void] {
  const [params, setParams] = useAddressState();
  const last = useSyncExternalStore(remembered.subscribe, remembered.read, () => null);

  function choose(chosen: View): void {
    remembered.write(chosen);
    setParams({ view: chosen, offset: null });
  }
  return [viewIn(params, last), choose];
}
