import Stripe from 'stripe';
import { Refusal } from '../../local/refusal.ts';
import { connect } from '../postgres/connect.ts';
import { runProgram } from '../run-program.ts';
import { supabaseCli } from '../supabase-cli.ts';
import type { Services } from './deployment.ts';
import type { DeploySettings } from './settings.ts';

export function liveServices(settings: DeploySettings): Services & { close: () => Promise<void> } {
  const { SUPABASE_ACCESS_TOKEN, SUPABASE_PROJECT_REF, STRIPE_SECRET_KEY } = settings;
  return {
    ...connect(settings.DATABASE_URL),
    stripe: STRIPE_SECRET_KEY ? new Stripe(STRIPE_SECRET_KEY, { timeout: 20_000 }) : null,
    supabaseCli: (args) => supabaseCli(args, { SUPABASE_ACCESS_TOKEN }),
    async patchAuthConfig(changes) {
      const response = await fetch(
        `${settings.MANAGEMENT_API_URL}/v1/projects/${SUPABASE_PROJECT_REF}/config/auth`,
        {
          method: 'PATCH',
          headers: {
            Authorization: `Bearer ${SUPABASE_ACCESS_TOKEN}`,
            'Content-Type': 'application/json',
          },
          body: JSON.stringify(changes),
        },
      );
      if (!response.ok)
        throw new Refusal(`Supabase answered ${response.status}: ${await response.text()}`);
    },
    async runHostCli(command, credentials) {
      if ((await runProgram(command, credentials)) !== 0) throw new Refusal('The upload failed.');
    },
  };
}
