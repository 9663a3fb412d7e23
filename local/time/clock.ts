import type { Database } from '../database/database.ts';

/** Business time: real time and an offset. The offset lives in `private.now()`, with the data. */
export interface Clock {
  now: () => Date;
  /** Takes up the offset that the database was left with. */
  attach: (database: Database) => Promise<void>;
  /** Sets the time without running the jobs that fall due. */
  set: (instant: Date) => Promise<void>;
  /** Moves the clock while `work` runs, and puts it back. */
  shifted: <Result>(byMs: number, work: () => Promise<Result>) => Promise<Result>;
}

export function createClock(): Clock {
  let offsetMs = 0;
  let attached: Database | undefined;

  async function setOffset(ms: number): Promise<void> {
    if (!attached) throw new Error('The clock has no database yet.');
    await attached.run(`
      create or replace function private.now() returns timestamptz
      language plpgsql stable set search_path = ''
      as $$ begin return now() + make_interval(secs => ${ms / 1000}); end $$`);
    offsetMs = ms;
  }

  return {
    now: () => new Date(Date.now() + offsetMs),
    async attach(database) {
      const [row] = await database.query(
        'select extract(epoch from private.now() - now()) as lead',
      );
      offsetMs = Math.round(Number(row?.lead) * 1000);
      attached = database;
    },
    set: (instant) => setOffset(instant.getTime() - Date.now()),
    async shifted(byMs, work) {
      const before = offsetMs;
      await setOffset(before + byMs);
      return work().finally(() => setOffset(before));
    },
  };
}
