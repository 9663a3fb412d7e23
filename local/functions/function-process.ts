import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { LOOPBACK } from '../listen.ts';
import { inProject } from '../project.ts';
import { Refusal } from '../refusal.ts';
import { denoEnvironment, denoProgram, functionArguments, type FunctionName } from './deno.ts';

export type FunctionSettings = Record<string, string | undefined>;

export interface FunctionProcess {
  port: Promise<number>;
  ended: Promise<void>;
  stop: () => Promise<void>;
}

/** A function reaches the outside only where it has a real key and no stand-in. */
function allowedHosts(settings: FunctionSettings): string[] {
  return [
    LOOPBACK,
    ...(settings.STRIPE_SECRET_KEY && !settings.STRIPE_API_URL ? ['api.stripe.com'] : []),
    ...(settings.RESEND_API_URL ? [] : ['api.resend.com']),
  ];
}

export function startFunction(
  name: FunctionName,
  settings: FunctionSettings,
  log: (line: string) => void,
): FunctionProcess {
  const permissions = ['--allow-env', `--allow-net=${allowedHosts(settings).join()}`];
  // As Supabase sets it: the limit is on the whole heap, and V8 sizes its young part to suit.
  const memory = '--v8-flags=--max-heap-size=256';
  const preload = `--preload=${inProject('local/functions/exit-with-parent.js')}`;
  const deno = spawn(
    denoProgram(),
    [
      'run',
      '--no-prompt',
      '--cached-only',
      ...permissions,
      memory,
      preload,
      ...functionArguments(name),
    ],
    { env: { ...denoEnvironment(), ...settings, DENO_SERVE_ADDRESS: `tcp:${LOOPBACK}:0` } },
  );
  const ended = new Promise<void>((resolve) => deno.on('close', () => resolve()));

  const port = new Promise<number>((resolve, reject) => {
    const startUp: string[] = [];
    let read = (line: string): void => {
      const listening = /^Listening on .*:(\d+)/.exec(line);
      if (!listening) return void startUp.push(line);
      read = log;
      log(JSON.stringify({ level: 'info', event: 'started', function: name, pid: deno.pid }));
      resolve(Number(listening[1]));
    };
    for (const output of [deno.stdout, deno.stderr]) {
      createInterface(output).on('line', (line) => read(line));
    }
    deno.on('error', reject).on('close', (_, signal) => {
      if (signal) reject(new Error(`The ${name} function was stopped.`));
      else reject(new Refusal(`The ${name} function did not start:\n${startUp.join('\n')}`));
    });
  });

  return {
    port,
    ended,
    stop() {
      deno.kill('SIGKILL');
      return ended;
    },
  };
}
