import { randomBytes } from 'node:crypto';
import postgres from 'postgres';

export interface ScratchDatabase {
  name: string;
  url: string;
  drop: () => Promise<void>;
}

async function runOnce(url: string, statement: string): Promise<void> {
  const sql = postgres(url, { max: 1 });
  try {
    await sql.unsafe(statement);
  } finally {
    await sql.end();
  }
}

/** Makes a database, empty or a copy of `template`, beside the one that `serverUrl` names, which is left untouched. */
export async function createScratchDatabase(
  serverUrl: string,
  template = 'template0',
): Promise<ScratchDatabase> {
  const name = `scratch_${randomBytes(6).toString('hex')}`;
  await runOnce(serverUrl, `create database ${name} template ${template}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return {
    name,
    url: url.href,
    drop: () => runOnce(serverUrl, `drop database ${name} with (force)`),
  };
}
