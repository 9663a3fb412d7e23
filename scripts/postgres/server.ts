import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { chown, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { freePort, LOOPBACK } from '../../local/listen.ts';
import { Refusal } from '../../local/refusal.ts';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';

export interface PostgresServer {
  url: string;
  /** Ends every connection, runs `whileDown`, and comes back at the same address. */
  restart: (whileDown: () => Promise<void>) => Promise<void>;
  stop: () => Promise<void>;
}

/** Finds one of Postgres's programs. Debian keeps the server's off the PATH. */
export function postgresProgram(name: string): string {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS).sort().reverse() : [];
  const folder = [
    ...versions.map((version) => join(DEBIAN_VERSIONS, version, 'bin')),
    ...(process.env.PATH ?? '').split(delimiter),
  ].find((candidate) => existsSync(join(candidate, 'initdb')));
  if (!folder) throw new Refusal('This needs a Postgres server. Install postgresql, 15 or newer.');
  return join(folder, name);
}

/** Postgres refuses to run as root. */
function unprivilegedUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

/** Runs a server on a data folder, and gives the way to shut it down. */
async function launch(
  folder: string,
  port: number,
  user: ReturnType<typeof unprivilegedUser>,
): Promise<() => Promise<void>> {
  const server = spawn(
    postgresProgram('postgres'),
    ['-D', folder, '-h', LOOPBACK, '-p', String(port), '-k', '', '-F', '-N', '300'],
    { ...user, cwd: folder, stdio: ['ignore', 'ignore', 'pipe'] },
  );
  const exited = once(server, 'exit');
  const shutDown = (): void => void server.kill('SIGINT');
  process.once('exit', shutDown);

  await new Promise<void>((resolve, reject) => {
    let lastLine = '';
    createInterface(server.stderr).on('line', (line) => {
      lastLine = line;
      if (line.includes('ready to accept connections')) resolve();
    });
    void exited.then(() => reject(new Refusal(`Postgres did not start: ${lastLine}`)));
  });

  return async () => {
    process.off('exit', shutDown);
    shutDown();
    await exited;
  };
}

/** Starts an empty server on a free loopback port. Its data is thrown away when it stops. */
export async function startPostgres(): Promise<PostgresServer> {
  const folder = await mkdtemp(join(tmpdir(), 'postgres-'));
  const user = unprivilegedUser();
  if (user) await chown(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder };
  const locale = process.platform === 'linux' ? 'C.UTF-8' : 'en_US.UTF-8';
  await promisify(execFile)(
    postgresProgram('initdb'),
    ['-D', folder, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--locale', locale, '--no-sync'],
    options,
  );

  const port = await freePort();
  let shutDown = await launch(folder, port, user);

  return {
    url: `postgresql://postgres@${LOOPBACK}:${port}/postgres?sslmode=disable`,
    async restart(whileDown) {
      await shutDown();
      await whileDown();
      shutDown = await launch(folder, port, user);
    },
    async stop() {
      await shutDown();
      await rm(folder, { recursive: true, force: true });
    },
  };
}

export async function withPostgres<Result>(
  work: (url: string) => Promise<Result>,
): Promise<Result> {
  const server = await startPostgres();
  try {
    return await work(server.url);
  } finally {
    await server.stop();
  }
}
