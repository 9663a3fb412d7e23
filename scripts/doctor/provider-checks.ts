import { randomUUID } from 'node:crypto';
import { takeTextReply } from '../../supabase/functions/_shared/contract/messages/webhooks.ts';
import type { TwilioConfig } from '../../supabase/functions/_shared/platform/config.ts';
import { createMailer } from '../../supabase/functions/_shared/platform/mailer.ts';
import { findNumber } from '../deploy/twilio.ts';
import { sameSite, type Backstage } from './backstage.ts';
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

const bounces: Check<Backstage> = {
  name: 'Bounces',
  async examine({ query }) {
    const [week] = await query(`
      select count(*) >= 10 and every(event_ids = '{}') as is_silent from public.mail_outbox
      where way = 'mail' and send_key is not null and sent_at between private.now() - interval '7 days' and private.now() - interval '1 hour'`);
    return week?.is_silent === true
      ? ['Resend has reported on none of the mail of the last week, so no bounce is heard of.']
      : [];
  },
  remedy:
    'In Resend, see that the webhook to /api/webhooks/resend is on. If you made it by hand, set RESEND_WEBHOOK_SECRET and deploy.',
};

const texts = (twilio: TwilioConfig): Check<Backstage> => ({
  name: 'Texts',
  async examine({ siteUrl, query }) {
    const { sms_url: replyUrl } = await findNumber(twilio);
    const comesHere = replyUrl?.endsWith(takeTextReply.path) && sameSite(siteUrl, replyUrl);
    const [last] = await query(`
      select every(status = 'failed') and count(*) = 3 as all_failed, min(last_error) as error from (
        select status, last_error from public.mail_outbox
        where way = 'text' and status <> 'queued' and attempts > 0 order by position desc limit 3
      ) as latest`);
    return [
      ...(comesHere ? [] : ['Replies such as STOP do not come to this site.']),
      ...(last?.all_failed === true ? [`The last three texts failed: ${String(last.error)}`] : []),
    ];
  },
  remedy:
    "In Twilio, check the token, the number's registration, and the Virgin Islands under Geo Permissions. Then run npm run deploy.",
});

export function providerChecks({
  stripe,
  twilio,
  mail: { apiUrl },
}: Backstage): Check<Backstage>[] {
  // The local stand-in reports on a mail only when it is asked to.
  const isStandIn = apiUrl.includes('/_local/');
  return [
    ...(stripe ? [webhook, checkout, portal] : []),
    mail,
    ...(isStandIn ? [] : [bounces]),
    ...(twilio ? [texts(twilio)] : []),
  ];
}
