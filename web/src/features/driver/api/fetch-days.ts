import { getDriverDay, type Day } from '@contract/driver/driver.ts';
import { addDays } from '@domain/island-date.ts';
import { call } from '@/lib/api.ts';
import { staffSession } from '@/lib/session.ts';
import { keepDay } from '../phone/kept-days.ts';
import { readPhone } from '../phone/read-phone.ts';

const TOMORROW_FRESH_MS = 15 * 60_000;

/** Fetches today's list, and tomorrow's for a morning that starts without signal. */
export async function fetchDays(driverId: string, onProgress: () => void): Promise<void> {
  async function fetchDay(date?: string): Promise<Day> {
    const askedAt = Date.now();
    const day = await call(getDriverDay, { query: { date } });
    // An answer that arrives after signing out must not bring the gate codes back.
    if (staffSession.person()?.id === driverId) await keepDay(driverId, day, askedAt);
    onProgress();
    return day;
  }

  const { today, now } = await fetchDay();
  const { tomorrow } = await readPhone(driverId);
  const isFresh = tomorrow && Date.parse(now) - Date.parse(tomorrow.now) < TOMORROW_FRESH_MS;
  if (!isFresh) await fetchDay(addDays(today, 1));
}
