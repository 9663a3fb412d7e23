import { getDriverDay } from '@contract/driver/driver.ts';
import { call } from '@/lib/api.ts';
import { staffSession } from '@/lib/session.ts';
import { keepDay } from '../phone/kept-days.ts';
import { readPhone } from '../phone/read-phone.ts';

const TOMORROW_FRESH_MS = 15 * 60_000;

/** Fetches today's list, and tomorrow's for a morning that starts without signal. */
export async function fetchDays(driverId: string, onProgress: () => void): Promise<void> {
  async function fetchDay(daysAhead?: number): Promise<void> {
    const askedAt = Date.now();
    const day = await call(getDriverDay, { query: { daysAhead } });
    // An answer that arrives after signing out must not bring the gate codes back.
    if (staffSession.person()?.id === driverId) await keepDay(driverId, day, askedAt);
    onProgress();
  }

  async function stockTomorrow(): Promise<void> {
    const { tomorrow, clockOffsetMs } = await readPhone(driverId);
    const age = tomorrow ? Date.now() + clockOffsetMs - Date.parse(tomorrow.now) : Infinity;
    if (age >= TOMORROW_FRESH_MS) await fetchDay(1);
  }

  // Both end before this does, so that neither outlasts its turn.
  for (const outcome of await Promise.allSettled([fetchDay(), stockTomorrow()])) {
    if (outcome.status === 'rejected') throw outcome.reason;
  }
  // Today's answer may have corrected the phone's idea of which day tomorrow is.
  await stockTomorrow();
}
