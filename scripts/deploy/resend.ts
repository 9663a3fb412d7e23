import { z } from 'zod';
import {
  MAIL_EVENTS,
  takeMailEvent,
} from '../../supabase/functions/_shared/contract/messages/webhooks.ts';
import type { Deployment, Secrets } from './deployment.ts';
import { keepSecret, readSecret } from './vault.ts';

const madeWebhook = z.object({ signing_secret: z.string() });

/** Resend makes a webhook only for a key with full access. */
export async function setUpResend({ settings, query, say, change }: Deployment): Promise<Secrets> {
  const endpoint = settings.SITE_URL + takeMailEvent.path;
  const name = `resend_webhook_${endpoint}`;
  const known = settings.RESEND_WEBHOOK_SECRET ?? (await readSecret(query, name));
  if (known) {
    say("The webhook's secret is there.");
    return { RESEND_WEBHOOK_SECRET: known };
  }

  const secret = await change('create the webhook', async () => {
    const response = await fetch(`${settings.RESEND_API_URL}/webhooks`, {
      method: 'POST',
      headers: {
        Authorization: `Bearer ${settings.RESEND_API_KEY}`,
        'Content-Type': 'application/json',
      },
      body: JSON.stringify({ endpoint, events: MAIL_EVENTS }),
    });
    if (response.ok)
      return keepSecret(query, name, madeWebhook.parse(await response.json()).signing_secret);
    if (response.status !== 401)
      throw new Error(`Resend answered ${response.status}: ${await response.text()}`);
    say(
      `This key may only send, so no bounce will be heard of. In Resend, add a webhook to ${endpoint} for ${MAIL_EVENTS.join(', ')}, and set RESEND_WEBHOOK_SECRET.`,
    );
    return undefined;
  });
  return secret ? { RESEND_WEBHOOK_SECRET: secret } : {};
}
