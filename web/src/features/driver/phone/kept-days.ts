import type { Day } from '@contract/driver/driver.ts';
import { clockOffset } from './clock-offset.ts';
import { onPhone } from './database.ts';
import { tidyPhotos } from './kept-bin-photos.ts';

/** Keeps a day that has just arrived, and drops those that are over or another driver's. */
export function keepDay(driverId: string, day: Day, askedAt: number): Promise<void> {
  const exchange = { askedAt, answeredAt: Date.now(), serverNow: Date.parse(day.now) };
  return onPhone(async (database) => {
    const { store, done } = database.transaction('days', 'readwrite');
    const before = await store.getAll();
    const clockOffsetMs = clockOffset(before[0]?.clockOffsetMs ?? 0, exchange);

    await store.clear();
    for (const kept of [...before, { driverId, day }]) {
      const isWanted = kept.driverId === driverId && kept.day.date >= day.today;
      if (isWanted) await store.put({ ...kept, clockOffsetMs });
    }
    await done;
  });
}

/**
 * Removes the stop lists, and with them every gate code and photo of bins. Unsent taps stay until their driver logs
 * in again.
 */
export async function forgetDays(): Promise<void> {
  await onPhone((database) => database.clear('days'));
  await tidyPhotos();
}
