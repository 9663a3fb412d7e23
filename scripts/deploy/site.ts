import { cp, readdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { prepareSite, runWebBuild } from '../../local/site/build-site.ts';
import type { Deployment } from './deployment.ts';
import { HOSTS } from './hosts.ts';

/** Netlify answers `/privacy` with a redirect to `/privacy/`, unless there is a `privacy.html`. */
async function flattenPages(folder: string): Promise<void> {
  for (const file of await readdir(folder, { recursive: true })) {
    if (!/[/\\]index\.html$/.test(file)) continue;
    await cp(join(folder, file), join(folder, `${dirname(file)}.html`));
    await rm(join(folder, file));
  }
}

export async function buildSite(
  settings: Pick<Deployment['settings'], 'SITE_URL' | 'SUPABASE_URL'>,
  outDir: string,
): Promise<void> {
  const built = join(outDir, 'built');
  const apiUrl = `${settings.SUPABASE_URL}/functions/v1`;
  await prepareSite(built);
  await runWebBuild({ OUT_DIR: built, SITE_URL: settings.SITE_URL, API_URL: apiUrl }, [
    '--pages-only',
  ]);
  await rm(join(built, '.vite'), { recursive: true });

  for (const [name, host] of Object.entries(HOSTS)) {
    const folder = join(outDir, name);
    await rm(folder, { recursive: true, force: true });
    await cp(built, folder, { recursive: true });
    for (const [file, text] of Object.entries(host.files(apiUrl))) {
      await writeFile(join(folder, file), `${text}\n`);
    }
  }
  await flattenPages(join(outDir, 'netlify'));
  await rm(built, { recursive: true });
}

export async function publishSite(deployment: Deployment): Promise<void> {
  const { settings, outDir, change, say, runHostCli } = deployment;
  await change(`build the site with today's content, into ${outDir}`, () =>
    buildSite(settings, outDir),
  );
  if (!settings.SITE_BUILD_HOOK_URL) {
    say('There is no build hook, so search engines see an edit only after the next deploy.');
  }

  const { credentials, upload } = HOSTS[settings.SITE_HOST];
  const command = upload(join(outDir, settings.SITE_HOST));
  const missing = credentials.filter((name) => !settings[name]);
  if (missing.length > 0) {
    say(`Not uploaded, for want of ${missing.join(', ')}. To do it yourself: ${command.join(' ')}`);
    return;
  }
  const given = Object.fromEntries(credentials.map((name) => [name, settings[name]]));
  await change(`upload it to ${settings.SITE_HOST}`, () => runHostCli(command, given));
}
