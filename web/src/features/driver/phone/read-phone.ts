import type { Day } from '@contract/driver/driver.ts';
import { addDays, islandDate } from '@domain/island-date.ts';
import { applyTap } from './apply-tap.ts';
import { onPhone, type KeptTap } from './database.ts';

export interface PhoneState {
  /** With the unsent taps applied. Null if the phone was never given this day. */
  today: Day | null;
  tomorrow: Day | null;
  unsent: KeptTap[];
  refused: KeptTap[];
  clockOffsetMs: number;
}

export function readPhone(driverId: string): Promise<PhoneState> {
  return onPhone(async (database) => {
    const view = database.transaction(['days', 'taps']);
    const [allDays, allTaps] = await Promise.all([
      view.objectStore('days').getAll(),
      view.objectStore('taps').getAll(),
    ]);
    const days = allDays.filter((kept) => kept.driverId === driverId);
    const taps = allTaps.filter(({ driver }) => driver.id === driverId);
    const unsent = taps.filter(({ refusal }) => refusal === undefined);
    const clockOffsetMs = days[0]?.clockOffsetMs ?? 0;
    const date = islandDate(new Date(Date.now() + clockOffsetMs));

    function dayOn(wanted: string): Day | null {
      const kept = days.find(({ day }) => day.date === wanted);
      return kept ? unsent.map(({ tap }) => tap).reduce(applyTap, kept.day) : null;
    }

    return {
      today: dayOn(date),
      tomorrow: dayOn(addDays(date, 1)),
      unsent,
      refused: taps.filter(({ refusal }) => refusal !== undefined),
      clockOffsetMs,
    };
  });
}
