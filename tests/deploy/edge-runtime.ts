import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { denoEnvironment } from '../../local/functions/deno.ts';
import type { Runtime } from '../../local/functions/runtime.ts';
import { LOOPBACK } from '../../local/listen.ts';
import type { HostedProject } from './management-api.ts';

/** Supabase's runtime is built on Deno 2.1, which is older than the local stack's. */
const HOSTED_DENO = 'deno@2.1.14';

async function hostedDeno(cwd: string): Promise<string> {
  const args = ['--yes', '--prefer-offline', HOSTED_DENO, 'eval', 'console.log(Deno.execPath())'];
  const env = { ...process.env, DENO_NO_UPDATE_CHECK: '1' };
  return (await promisify(execFile)('npx', args, { cwd, env })).stdout.trim();
}

// As on Supabase, the runtime chooses where a function listens.
const boot = (entrypoint: string) => `
  const { serve } = Deno;
  const onListen = ({ port }) => console.log(port);
  Deno.serve = (handler) => serve({ hostname: '${LOOPBACK}', port: 0, onListen }, handler);
  await import('./${entrypoint}');`;

/** Runs what was uploaded, with the secrets that were set, and with no package in its reach. */
export async function createEdgeRuntime(
  project: HostedProject,
  injected: Record<string, string>,
  folder: string,
): Promise<Runtime> {
  const program = await hostedDeno(folder);
  const ports = new Map<string, Promise<number>>();
  let running = new AbortController();

  async function start(name: string): Promise<number> {
    const uploaded = project.functions[name];
    if (!uploaded) throw new Error(`${name} is not deployed.`);
    const cwd = await mkdtemp(join(folder, `${name}-`));
    const files = { ...uploaded.files, 'boot.js': boot(uploaded.metadata.entrypoint_path) };
    for (const [path, text] of Object.entries(files)) {
      await mkdir(dirname(join(cwd, path)), { recursive: true });
      await writeFile(join(cwd, path), text);
    }
    const limits = ['--no-npm', '--no-remote', '--allow-env', `--allow-net=${LOOPBACK}`];
    const deno = spawn(program, ['run', '--no-prompt', ...limits, 'boot.js'], {
      cwd,
      env: { ...denoEnvironment(), DENO_DIR: cwd, ...project.secrets, ...injected },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    running.signal.addEventListener('abort', () => deno.kill('SIGKILL'));
    const [port] = await Promise.race([
      once(createInterface(deno.stdout), 'line'),
      once(deno, 'close').then(() => Promise.reject(new Error(`${name} did not start.`))),
    ]);
    return Number(port);
  }

  async function unload() {
    running.abort();
    running = new AbortController();
    ports.clear();
  }

  return {
    portOf(name) {
      const port = ports.get(name) ?? start(name);
      ports.set(name, port);
      return port;
    },
    unload,
    close: unload,
  };
}
