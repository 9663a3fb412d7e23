import type { DayStop } from '@contract/driver/driver.ts';
import type { StaffUser } from '@contract/sessions/sessions.ts';
import { toastFailure } from '@/lib/toast.ts';
import type { PhoneTap } from '../phone/database.ts';
import { keepTap } from '../phone/kept-taps.ts';
import { useRereadPhone } from './use-phone.ts';

type Own<Each> = Each extends unknown ? Omit<Each, 'id' | 'subscriptionId' | 'date' | 'at'> : never;

/** What a tap says about its stop. */
export type Mark = Own<PhoneTap>;

/** Saves a tap on the phone. If that fails, it tells the driver and gives false. */
export type MarkStop = (stop: DayStop, mark: Mark, photo?: ArrayBuffer) => Promise<boolean>;

export function useTap({ id, name }: StaffUser, clockOffsetMs: number): MarkStop {
  const reread = useRereadPhone();

  return async ({ subscriptionId, date, address }, mark, photo) => {
    const at = new Date(Date.now() + clockOffsetMs).toISOString();
    const tap = { ...mark, id: crypto.randomUUID(), subscriptionId, date, at };
    try {
      await keepTap({ driver: { id, name }, place: address, tap }, photo);
    } catch {
      toastFailure('Not saved', 'The phone may be out of space. Free some and tap again.');
      return false;
    }
    await reread();
    return true;
  };
}
