import { mkdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';
import { parse, stringify } from 'smol-toml';
import { z } from 'zod';
import { FUNCTION_NAMES } from '../../local/functions/deno.ts';
import { inProject } from '../../local/project.ts';
import { Refusal } from '../../local/refusal.ts';
import type { Deployment } from './deployment.ts';

/** What `functions deploy --use-api` takes. The `api` function's packages, unbundled, are over it. */
export const MAX_FUNCTION_BYTES = 5_000_000;

const functionsConfig = z.object({ functions: z.record(z.string(), z.looseObject({})) });
const entrypoint = (name: string): string => `functions/${name}/index.js`;

/** Our own settings for each function, such as `verify_jwt`, with its bundle as the entry file. */
async function configForBundles(): Promise<string> {
  const config = parse(await readFile(inProject('supabase/config.toml'), 'utf8'));
  const { functions } = functionsConfig.parse(config);
  const bundled = FUNCTION_NAMES.map((name): [string, object] => [
    name,
    { ...functions[name], entrypoint: `./${entrypoint(name)}` },
  ]);
  return stringify({ project_id: config.project_id, functions: Object.fromEntries(bundled) });
}

/** Makes `workDir` a Supabase project in which each function is one file that needs no package. */
export async function bundleFunctions({ workDir, say }: Deployment): Promise<void> {
  const folder = join(workDir, 'supabase');
  await mkdir(folder);
  await writeFile(join(folder, 'config.toml'), await configForBundles());
  // Not minified, so that a stack trace in the log can be read.
  await build({
    absWorkingDir: inProject(),
    entryPoints: FUNCTION_NAMES.map((name) => `supabase/functions/${name}/index.ts`),
    outbase: 'supabase',
    outdir: folder,
    bundle: true,
    format: 'esm',
    platform: 'browser',
    conditions: ['deno'],
    external: ['node:*'],
    target: 'deno2.1',
    logLevel: 'silent',
  });

  for (const name of FUNCTION_NAMES) {
    const { size } = await stat(join(folder, entrypoint(name)));
    const described = `${name} is ${(size / 1e6).toFixed(1)} MB`;
    if (size > MAX_FUNCTION_BYTES) {
      throw new Refusal(`${described}, and Supabase takes ${MAX_FUNCTION_BYTES / 1e6} MB.`);
    }
    say(`${described}.`);
  }
}
