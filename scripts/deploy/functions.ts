import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { FUNCTION_NAMES } from '../../local/functions/deno.ts';
import type { Deployment, Secrets } from './deployment.ts';
import { HOSTS } from './hosts.ts';
import { ensureJobsSecret } from './jobs.ts';

/** With its output piped, the CLI changes a hosted project only when given `--yes`. */
function changeProject({ supabaseCli, settings }: Deployment, args: string[]): Promise<string> {
  return supabaseCli([...args, `--remote=${settings.SUPABASE_PROJECT_REF}`, '--yes']);
}

export async function pushConfig(deployment: Deployment): Promise<void> {
  const { change, patchAuthConfig } = deployment;
  await change('push config.toml, which closes public sign-up', () =>
    changeProject(deployment, ['config', 'push']),
  );
  await change("have Auth count its limits by each visitor's address", () =>
    patchAuthConfig({ security_sb_forwarded_for_enabled: true }),
  );
}

/** Through a file, since anyone on the computer can read a command's arguments. */
async function setSecrets(deployment: Deployment, secrets: Secrets): Promise<void> {
  const file = join(deployment.workDir, 'functions.env');
  const lines = Object.entries(secrets).map(([name, value = '']) => `${name}="${value}"\n`);
  await writeFile(file, lines.join(''), { mode: 0o600 });
  await changeProject(deployment, ['secrets', 'set', `--env-file=${file}`]);
}

export async function deployFunctions(
  deployment: Deployment,
  providerSecrets: Secrets,
): Promise<void> {
  const { settings, workDir, change } = deployment;
  const secrets = {
    SITE_URL: settings.SITE_URL,
    CLIENT_IP_HEADER: HOSTS[settings.SITE_HOST].clientIpHeader,
    RESEND_API_KEY: settings.RESEND_API_KEY,
    MAIL_FROM: settings.MAIL_FROM,
    ...(settings.SITE_BUILD_HOOK_URL && { SITE_BUILD_HOOK_URL: settings.SITE_BUILD_HOOK_URL }),
    JOBS_SECRET: await ensureJobsSecret(deployment),
    ...providerSecrets,
  };
  await change(`set ${Object.keys(secrets).join(', ')}`, () => setSecrets(deployment, secrets));
  await change(`deploy ${FUNCTION_NAMES.join(', ')}`, () =>
    changeProject(deployment, [
      'functions',
      'deploy',
      ...FUNCTION_NAMES,
      '--use-api',
      `--workdir=${workDir}`,
    ]),
  );
}
