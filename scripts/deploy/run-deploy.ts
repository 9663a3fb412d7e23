import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { messageOf, Refusal } from '../../local/refusal.ts';
import { bundleFunctions } from './bundles.ts';
import { pushDatabase } from './database.ts';
import type { Deployment, Services } from './deployment.ts';
import { ensureFirstAdmin } from './first-admin.ts';
import { deployFunctions, pushConfig } from './functions.ts';
import { scheduleJobs } from './jobs.ts';
import { setUpResend } from './resend.ts';
import type { DeploySettings } from './settings.ts';
import { publishSite } from './site.ts';
import { setUpStripe } from './stripe.ts';
import { setUpTwilio } from './twilio.ts';

export interface DeployOptions {
  settings: DeploySettings;
  outDir: string;
  dryRun: boolean;
  print: (line: string) => void;
}

/** Each step looks at what is there before it changes anything, so a deploy can be run again. */
export async function runDeploy(services: Services, options: DeployOptions): Promise<void> {
  const { settings, outDir, dryRun, print } = options;
  const say = (line: string): void => print(`  ${line}`);
  const workDir = await mkdtemp(join(tmpdir(), 'deploy-'));
  const deployment: Deployment = {
    ...services,
    settings,
    outDir,
    workDir,
    say,
    async change(what, work) {
      say(dryRun ? `Would ${what}.` : `About to ${what}…`);
      return dryRun ? undefined : work();
    },
  };

  async function step<Result>(
    title: string,
    run: (deployment: Deployment) => Promise<Result>,
  ): Promise<Result> {
    print(title);
    try {
      return await run(deployment);
    } catch (error) {
      throw new Refusal(`${title}: ${messageOf(error)}\nMend that and run the deploy again.`);
    }
  }

  try {
    // First, so that code which cannot be uploaded leaves the database as it was.
    await step('Bundles', bundleFunctions);
    await step('Database', pushDatabase);
    await step('Supabase settings', pushConfig);
    const stripeSecrets = await step('Stripe', setUpStripe);
    const mailSecrets = await step('Resend', setUpResend);
    const textSecrets = await step('Twilio', setUpTwilio);
    await step('Functions', () =>
      deployFunctions(deployment, { ...stripeSecrets, ...mailSecrets, ...textSecrets }),
    );
    await step('Jobs', scheduleJobs);
    await step('First admin', ensureFirstAdmin);
    await step('Site', publishSite);
  } finally {
    await rm(workDir, { recursive: true });
  }
  print(
    dryRun
      ? 'Nothing was changed.'
      : `Done. In two minutes, run: npm run doctor -- ${settings.SITE_URL}`,
  );
}
