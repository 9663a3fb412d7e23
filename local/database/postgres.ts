import { createPostgresConnection } from '@supabase/lite/postgres';
import type { ParameterOrJSON, PostgresType, ReservedSql } from 'postgres';
import { messageOf, Refusal } from '../refusal.ts';
import { batchSettings } from './batch-settings.ts';
import { SESSION_SETTINGS, type Database, type Row } from './database.ts';
import { replaceablePool } from './replaceable-pool.ts';

const forDriver = (parameters: unknown[]): ParameterOrJSON<never>[] =>
  // oxlint-disable-next-line typescript/consistent-type-assertions -- the driver serialises a value by the type that the server expects, and refuses what won't fit
  parameters as ParameterOrJSON<never>[];

/** Lite hands a function's JSON argument over as text, and its own driver would quote that again. */
const jsonType = (oid: number): PostgresType => ({
  to: oid,
  from: [oid],
  serialize: (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value)),
  parse: (text: string): unknown => JSON.parse(text),
});

/** The driver first asks the server to describe each statement that it has not prepared. */
function withFewerRoundTrips(reserved: ReservedSql): ReservedSql {
  const unsafe = reserved.unsafe.bind(reserved);
  const query = batchSettings(
    (statement, parameters = []) =>
      unsafe(statement, forDriver(parameters), { prepare: parameters.length > 0 }),
    [],
  );
  Reflect.set(reserved, 'unsafe', query);
  return reserved;
}

export async function openPostgres(url: string, { connections = 10 } = {}): Promise<Database> {
  const postgresOptions = {
    max: connections,
    connection: SESSION_SETTINGS,
    onnotice: () => undefined,
    types: { json: jsonType(114), jsonb: jsonType(3802) },
  };
  const connection = createPostgresConnection({ url, postgresOptions });
  const { driver } = connection;
  const requests = replaceablePool((options) =>
    createPostgresConnection({ url, postgresOptions: { ...postgresOptions, ...options } }),
  );
  driver.reserve = async () => withFewerRoundTrips(await requests.reserve());
  try {
    await driver`select`;
  } catch (error) {
    await connection.close();
    throw new Refusal(`The Postgres server does not answer: ${messageOf(error)}`);
  }

  return {
    connection,
    inTurn: (work) => work(),
    query: async (statement, parameters = []) => [
      ...(await driver.unsafe<Row[]>(statement, forDriver(parameters))),
    ],
    run: async (script) => {
      await driver.unsafe(script);
    },
    countLosses: requests.countLosses,
    async close() {
      await Promise.all([requests.close(), driver.end({ timeout: 2 })]);
    },
  };
}
