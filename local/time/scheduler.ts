import pLimit from 'p-limit';
import { messageOf } from '../refusal.ts';
import type { Clock } from './clock.ts';

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

// On the island: midnight, when dates turn; 8:00, when cards are charged; 19:00, for the reminders.
const DAILY_STOPS_MS = [4, 12, 23].map((utcHour) => utcHour * 60 * MINUTE_MS);

export interface Timed {
  nextDue: () => Date | null;
  catchUp: () => Promise<unknown>;
}

export interface Scheduler {
  /** Runs all that is due now. */
  tick: () => Promise<void>;
  runJob: (name: string) => Promise<unknown>;
  /** Walks the clock forward, so that Stripe and the jobs act in the order they would in life. */
  advance: (target: Date) => Promise<void>;
  /**
   * Ticks now and each minute, as `pg_cron` does in production. Returns a function that stops it.
   */
  start: () => () => void;
}

function nextDailyStop(after: number): number {
  const midnight = after - (after % DAY_MS);
  const stops = DAILY_STOPS_MS.flatMap((stop) => [midnight + stop, midnight + DAY_MS + stop]);
  return Math.min(...stops.filter((stop) => stop > after));
}

export function createScheduler(
  clock: Pick<Clock, 'now' | 'set'>,
  stripe: Timed | undefined,
  runJobs: (name?: string) => Promise<unknown>,
): Scheduler {
  const inTurn = pLimit(1);

  async function runDue(): Promise<void> {
    await stripe?.catchUp();
    await runJobs();
  }

  async function walkTo(target: number): Promise<void> {
    await runDue();
    for (let now = clock.now().getTime(); now < target; now = clock.now().getTime()) {
      const stripeDue = Math.max(now, stripe?.nextDue()?.getTime() ?? Infinity);
      const next = Math.min(target, nextDailyStop(now), stripeDue);
      if (next > now) await clock.set(new Date(next));
      await runDue();
    }
  }

  const tick = (): Promise<void> => inTurn(runDue);
  return {
    tick,
    runJob: (name) => inTurn(() => runJobs(name)),
    advance: (target) => inTurn(() => walkTo(target.getTime())),
    start() {
      let isOn = true;
      const run = (): void => {
        tick().catch((error: unknown) => {
          if (isOn) console.error(`The jobs did not run: ${messageOf(error)}`);
        });
      };
      const timer = setInterval(run, MINUTE_MS);
      run();
      return () => {
        isOn = false;
        clearInterval(timer);
      };
    },
  };
}
