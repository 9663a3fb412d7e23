import type { DayStop } from '@contract/driver/driver.ts';
import type { StaffUser } from '@contract/sessions/sessions.ts';
import { useQueryClient } from '@tanstack/react-query';
import { useRef } from 'react';
import { exclusively } from '@/lib/exclusively.ts';
import { toastFailure } from '@/lib/toast.ts';
import type { PhoneTap } from '../phone/database.ts';
import { keepTap } from '../phone/kept-taps.ts';
import { readPhone } from '../phone/read-phone.ts';
import { tapTime } from '../phone/tap-time.ts';
import { showTap } from './use-phone.ts';

type Own<Each> = Each extends unknown ? Omit<Each, 'id' | 'subscriptionId' | 'date' | 'at'> : never;

/** What a tap says about its stop. */
export type Mark = Own<PhoneTap>;

/**
 * Saves a tap on the phone. If that fails, it tells the driver and gives false. A mark that builds
 * on the last one is given as a function, since the screen may not show that one yet.
 */
export type MarkStop = (
  stop: DayStop,
  mark: Mark | ((kept: DayStop) => Mark),
  photo?: ArrayBuffer,
) => Promise<boolean>;

export function useTap({ id, name }: StaffUser, clockOffsetMs: number): MarkStop {
  const client = useQueryClient();
  const lastAt = useRef<string>(undefined);

  return async (stop, mark, photo) => {
    const { subscriptionId, date, address, recordedAt, sentBack } = stop;
    const at = tapTime(Date.now() + clockOffsetMs, [lastAt.current, recordedAt, sentBack?.at]);
    lastAt.current = at;

    async function keptStop(): Promise<DayStop> {
      const { today } = await readPhone(id);
      return today?.stops.find((kept) => kept.subscriptionId === subscriptionId) ?? stop;
    }

    try {
      await exclusively('driver-tap', async () => {
        const said = typeof mark === 'function' ? mark(await keptStop()) : mark;
        const tap = { ...said, id: crypto.randomUUID(), subscriptionId, date, at };
        await showTap(client, await keepTap({ driver: { id, name }, place: address, tap }, photo));
      });
    } catch {
      toastFailure('Not saved', 'The phone may be out of space. Free some and tap again.');
      return false;
    }
    return true;
  };
}
