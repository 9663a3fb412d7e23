import { randomUUID } from 'node:crypto';
import { createMailer } from '../../supabase/functions/_shared/platform/mailer.ts';
import type { Backstage } from './backstage.ts';
import type { Check } from './check.ts';
import { checkout, portal, webhook } from './stripe-checks.ts';

// Resend's address for tests: it accepts the mail, and nobody gets it.
export const TEST_RECIPIENT = 'delivered@resend.dev';

const mail: Check<Backstage> = {
  name: 'Mail',
  async examine({ mail: config, query }) {
    const text = 'The doctor sent this to see that mail is accepted.';
    const id = randomUUID();
    const { delivery } = await createMailer(config).send(
      {
        id,
        fromName: 'The doctor',
        to: TEST_RECIPIENT,
        replyTo: TEST_RECIPIENT,
        subject: 'A test',
        text,
        html: text,
      },
      id,
    );
    const stuck = await query(`
      select distinct last_error from public.mail_outbox
      where status = 'queued' and way = 'mail' and last_error is not null limit 3`);
    return [
      ...(delivery.outcome === 'sent' ? [] : [`A test mail was not accepted: ${delivery.error}`]),
      ...stuck.map(({ last_error }) => `Mail is waiting to be tried again: ${String(last_error)}`),
    ];
  },
  remedy:
    "In Resend, check the key, the quota, and that MAIL_FROM's domain is verified. Run npm run deploy after changing a setting.",
};

export function providerChecks({ stripe }: Backstage): Check<Backstage>[] {
  return stripe ? [webhook, checkout, portal, mail] : [mail];
}
