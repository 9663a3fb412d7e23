import { z } from 'zod';
import { takeTextReply } from '../../supabase/functions/_shared/contract/messages/webhooks.ts';
import type { TwilioConfig } from '../../supabase/functions/_shared/platform/config.ts';
import { accountUrl, twilioHeaders } from '../../supabase/functions/_shared/platform/twilio.ts';
import type { Deployment, Secrets } from './deployment.ts';
import type { DeploySettings } from './settings.ts';

const ownNumber = z.object({
  sid: z.string(),
  phone_number: z.string(),
  sms_url: z.string().nullable(),
});
const numbers = z.object({ incoming_phone_numbers: z.array(ownNumber) });

export function twilioOf(settings: DeploySettings): TwilioConfig | null {
  const {
    TWILIO_ACCOUNT_SID: accountSid,
    TWILIO_AUTH_TOKEN: authToken,
    TWILIO_FROM: from,
  } = settings;
  return accountSid && authToken && from
    ? { apiUrl: settings.TWILIO_API_URL, accountSid, authToken, from }
    : null;
}

async function ask(twilio: TwilioConfig, path: string, body?: URLSearchParams): Promise<unknown> {
  const init = { method: body ? 'POST' : 'GET', headers: twilioHeaders(twilio), body };
  const response = await fetch(accountUrl(twilio) + path, {
    ...init,
    signal: AbortSignal.timeout(20_000),
  });
  if (!response.ok) throw new Error(`Twilio answered ${response.status}: ${await response.text()}`);
  return response.json();
}

export async function findNumber(twilio: TwilioConfig): Promise<z.infer<typeof ownNumber>> {
  const query = new URLSearchParams({ PhoneNumber: twilio.from }).toString();
  const { incoming_phone_numbers: owned } = numbers.parse(
    await ask(twilio, `/IncomingPhoneNumbers.json?${query}`),
  );
  const found = owned.find(({ phone_number }) => phone_number === twilio.from);
  if (!found) throw new Error(`${twilio.from} is not a number of this Twilio account.`);
  return found;
}

export async function setUpTwilio({ settings, say, change }: Deployment): Promise<Secrets> {
  const twilio = twilioOf(settings);
  if (!twilio) {
    say('There is no account, so those who cannot be mailed go on the call list.');
    return {};
  }

  const SmsUrl = settings.SITE_URL + takeTextReply.path;
  const number = await findNumber(twilio);
  if (number.sms_url === SmsUrl) say('Replies come to the site.');
  else {
    await change(`have replies to ${twilio.from} come to the site`, () =>
      ask(
        twilio,
        `/IncomingPhoneNumbers/${number.sid}.json`,
        new URLSearchParams({ SmsUrl, SmsMethod: 'POST' }),
      ),
    );
  }
  return {
    TWILIO_ACCOUNT_SID: twilio.accountSid,
    TWILIO_AUTH_TOKEN: twilio.authToken,
    TWILIO_FROM: twilio.from,
  };
}
