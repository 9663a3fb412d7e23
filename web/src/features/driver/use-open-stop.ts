import type { DayStop } from '@contract/driver/driver.ts';
import { useCallback, useEffect, useEffectEvent, useState } from 'react';
import { useAddressState } from '@/lib/use-address-state.ts';

const keyOf = ({ date, subscriptionId }: DayStop): string => `${date}.${subscriptionId}`;

interface OpenStop {
  stop: DayStop | undefined;
  open: (stop: DayStop) => void;
  /** Opens the next unmarked stop after `from`, or else the first unmarked one before it. */
  openNext: (from: DayStop | undefined) => void;
}

/**
 * Which stop is open. The URL follows once that is shown, because a phone short of memory reloads
 * the page after using the camera.
 */
export function useOpenStop(stops: DayStop[]): OpenStop {
  const [params, change] = useAddressState();
  const [key, setKey] = useState(params.get('stop'));
  const keep = useEffectEvent((stop: string | null) => {
    if (stop !== params.get('stop')) change({ stop });
  });
  useEffect(() => keep(key), [key]);
  const isLeft = ({ status }: DayStop): boolean => status === 'scheduled';

  return {
    stop: stops.find((stop) => keyOf(stop) === key) ?? stops.find(isLeft),
    open: useCallback((stop) => setKey(keyOf(stop)), []),
    openNext(from) {
      const index = stops.findIndex((stop) => stop.subscriptionId === from?.subscriptionId);
      const next = [...stops.slice(index + 1), ...stops.slice(0, Math.max(index, 0))].find(isLeft);
      setKey(next ? keyOf(next) : null);
    },
  };
}
