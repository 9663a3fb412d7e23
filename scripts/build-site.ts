import { join } from 'node:path';
import { z } from 'zod';
import { readIfPresent } from '../local/json-file.ts';
import { inProject } from '../local/project.ts';
import { Refusal, runCommand } from '../local/refusal.ts';
import { parseSettings } from '../local/settings.ts';
import { siteSettings, supabaseUrlOf } from './deploy/settings.ts';
import { buildSite } from './deploy/site.ts';

/** Vercel reads its rewrites and headers from the repository, before it builds. */
async function requireVercelConfig(outDir: string): Promise<void> {
  const [committed, needed] = await Promise.all(
    [inProject('vercel.json'), join(outDir, 'vercel/vercel.json')].map(async (file) =>
      JSON.stringify(z.json().parse(JSON.parse((await readIfPresent(file)) ?? 'null'))),
    ),
  );
  if (committed === needed) return;
  throw new Refusal(
    'vercel.json is missing or out of date. Run npm run deploy, copy dist/vercel/vercel.json to the top of the repository, and commit it.',
  );
}

// What the site's host runs when its build hook is called. It needs no key.
await runCommand(async () => {
  const settings = parseSettings(siteSettings, process.env);
  const outDir = inProject('dist');
  await buildSite({ ...settings, SUPABASE_URL: supabaseUrlOf(settings) }, outDir);
  if (settings.SITE_HOST === 'vercel') await requireVercelConfig(outDir);
  console.log(`The site is in ${join(outDir, settings.SITE_HOST)}.`);
});
