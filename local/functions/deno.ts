import { createRequire } from 'node:module';
import { z } from 'zod';
import { inProject } from '../project.ts';

export const FUNCTION_NAMES = ['api', 'stripe-webhook', 'jobs'] as const;
export type FunctionName = (typeof FUNCTION_NAMES)[number];

const installer = z.object({ runInstall: z.function({ output: z.string() }) });

/** The program itself. The package's `deno` command is a wrapper that passes on no signal. */
export function denoProgram(): string {
  return installer.parse(createRequire(import.meta.url)('deno/install_api.cjs')).runInstall();
}

export function denoEnvironment(): NodeJS.ProcessEnv {
  const { PATH, SYSTEMROOT } = process.env;
  const DENO_DIR = inProject('.cache/deno');
  return { PATH, SYSTEMROOT, DENO_DIR, DENO_NO_UPDATE_CHECK: '1', NO_COLOR: '1' };
}

export const entryOf = (name: FunctionName): string =>
  inProject(`supabase/functions/${name}/index.ts`);

/** A function's own import map and entry file, with its packages taken from node_modules. */
export function functionArguments(name: FunctionName): string[] {
  return [
    `--config=${inProject(`supabase/functions/${name}/deno.json`)}`,
    '--node-modules-dir=manual',
    '--no-lock',
    entryOf(name),
  ];
}
