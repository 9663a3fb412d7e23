import type { DayStop } from '@contract/driver/driver.ts';
import { useAddressState } from '@/lib/use-address-state.ts';

const keyOf = ({ date, subscriptionId }: DayStop): string => `${date}.${subscriptionId}`;

interface OpenStop {
  stop: DayStop | undefined;
  open: (stop: DayStop) => void;
  /** Opens the next unmarked stop after `from`, or else the first unmarked one before it. */
  openNext: (from: DayStop | undefined) => void;
}

/**
 * Which stop is open. It is kept in the URL, because a phone short of memory reloads the page after
 * using the camera.
 */
export function useOpenStop(stops: DayStop[]): OpenStop {
  const [params, change] = useAddressState();
  const isLeft = ({ status }: DayStop): boolean => status === 'scheduled';

  return {
    stop: stops.find((stop) => keyOf(stop) === params.get('stop')) ?? stops.find(isLeft),
    open: (stop) => change({ stop: keyOf(stop) }),
    openNext(from) {
      const index = stops.findIndex((stop) => stop.subscriptionId === from?.subscriptionId);
      const next = [...stops.slice(index + 1), ...stops.slice(0, Math.max(index, 0))].find(isLeft);
      change({ stop: next ? keyOf(next) : null });
    },
  };
}
