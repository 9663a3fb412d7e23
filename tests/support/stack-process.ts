import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { inProject } from '../../local/project.ts';

export const ADMIN_PASSWORD = 'Tamarind-Ridge-42';

export type Settings = Record<string, string | undefined>;

// Whatever the developer's shell holds, no test reaches a real service.
const TEST_SETTINGS: Settings = {
  PORT: '0',
  ADMIN_PASSWORD,
  DEMO: '0',
  PAGES: '0',
  // Pages that were written anew after each test's review or area would slow all the others.
  BUILD_HOOK: '0',
  TRUST_TEST_ADDRESS: '1',
  DATABASE_URL: '',
  SUPABASE_STATUS: '',
  STRIPE_SECRET_KEY: '',
  RESEND_API_KEY: '',
};

/** Runs what `npm start` runs. The process ends by itself when this one does. */
export function spawnStack(
  settings: Settings,
  { command = ['bin/run.js', 'local/start.ts'], cwd = inProject(), printsErrors = true } = {},
) {
  const child = spawn(process.execPath, command, {
    cwd,
    env: { ...process.env, ...TEST_SETTINGS, ...settings },
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });
  let output = '';
  let isReady = false;
  child.stdout?.on('data', (chunk) => (output += chunk));
  child.stderr?.on('data', (chunk) => {
    output += chunk;
    if (isReady && printsErrors) process.stderr.write(chunk);
  });

  const exited = once(child, 'close').then(([code]): number | null => code);
  const ready = new Promise<void>((resolve, reject) => {
    child.once('message', () => {
      isReady = true;
      resolve();
    });
    void exited.then(() => reject(new Error(`The stack did not start:\n${output}`)));
  });
  ready.catch(() => undefined);

  return {
    ready,
    exited,
    pid: child.pid,
    output: () => output,
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
  };
}
