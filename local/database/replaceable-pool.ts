import type { Options, PostgresType, ReservedSql, Sql } from 'postgres';

type PoolOptions = Options<Record<string, PostgresType>>;

const isShutdown = (error: unknown): boolean =>
  error instanceof Error && 'code' in error && String(error.code).startsWith('57P');

export interface ReplaceablePool {
  reserve: () => Promise<ReservedSql>;
  countLosses: () => number;
  close: () => Promise<void>;
}

/**
 * Supabase Lite reserves a connection for each request. If that closes, the driver still writes the
 * rollback to it, which ends the process, and then hands it out again. So once any connection is
 * lost, the whole pool refuses further statements and a new one takes its place.
 */
export function replaceablePool(open: (options: PoolOptions) => { driver: Sql }): ReplaceablePool {
  let current: Sql | undefined;
  let losses = 0;

  async function close(): Promise<void> {
    const pool = current;
    current = undefined;
    await pool?.end({ timeout: 0 });
  }

  function lose(pool: Sql): void {
    if (pool !== current) return;
    losses += 1;
    void close();
  }

  function openPool(): Sql {
    const { driver: pool } = open({
      // The driver must close none by itself, for that would count as a loss.
      idle_timeout: 0,
      max_lifetime: null,
      onclose: () => lose(pool),
    });
    return pool;
  }

  async function reserve(): Promise<ReservedSql> {
    const pool = (current ??= openPool());
    const reserved = await pool.reserve().catch((error: unknown) => {
      lose(pool);
      throw error;
    });
    const unsafe = reserved.unsafe.bind(reserved);
    const release = reserved.release.bind(reserved);
    Reflect.set(reserved, 'unsafe', (...statement: Parameters<typeof unsafe>) => {
      if (pool !== current) throw new Error('The connection to Postgres was lost.');
      const pending = unsafe(...statement);
      // A server that is stopping says so a moment before it closes the connection.
      pending.catch((error: unknown) => isShutdown(error) && lose(pool));
      return pending;
    });
    reserved.release = () => {
      if (pool === current) release();
    };
    return reserved;
  }

  return { reserve, countLosses: () => losses, close };
}
