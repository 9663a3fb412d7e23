import { z } from 'zod';
import type { TwilioConfig } from './config.ts';

export interface Text {
  to: string;
  body: string;
  callbackUrl: string;
  /** After this Twilio drops it from its own queue. */
  goodForSeconds: number;
}

export interface TextDelivery {
  /** An unanswered text may have gone, and Twilio has no key with which to ask again safely. */
  outcome: 'sent' | 'refused' | 'deferred' | 'unanswered';
  error?: string;
  deadEnd?: 'stopped' | 'no-texts';
}

const TIMEOUT_MS = 10_000;
const LONGEST_VALIDITY_SECONDS = 36_000;

const CAUSES: Record<string, Omit<TextDelivery, 'outcome'>> = {
  21211: { error: 'That is not a phone number.', deadEnd: 'no-texts' },
  21408: { error: "Texts to that region are off in Twilio's Geo Permissions." },
  21610: { error: 'They replied STOP.', deadEnd: 'stopped' },
  21614: { error: 'That is not a mobile number.', deadEnd: 'no-texts' },
  30003: { error: 'The phone is off or out of reach.' },
  30005: { error: 'The carrier does not know that number.' },
  30006: { error: 'That is a landline.', deadEnd: 'no-texts' },
  30007: { error: 'The carrier filtered it.' },
  30032: { error: 'Our toll-free number is not verified yet.' },
  30034: { error: 'Our number is not registered with the carriers yet.' },
};

export function causeOf(code: string | undefined): Omit<TextDelivery, 'outcome'> {
  return CAUSES[code ?? ''] ?? { error: `Twilio gave the error ${code ?? 'no number'}.` };
}

export function twilioHeaders({ accountSid, authToken }: TwilioConfig): Record<string, string> {
  return { Authorization: `Basic ${btoa(`${accountSid}:${authToken}`)}` };
}

export function accountUrl({ apiUrl, accountSid }: TwilioConfig): string {
  return `${apiUrl}/2010-04-01/Accounts/${accountSid}`;
}

const problem = z.object({ code: z.coerce.string().optional() }).catch({});

/** Never throws. Twilio's own package would take most of what a function may weigh. */
export async function sendText(
  config: TwilioConfig,
  { to, body, callbackUrl, goodForSeconds }: Text,
  send = fetch,
): Promise<TextDelivery> {
  try {
    const response = await send(`${accountUrl(config)}/Messages.json`, {
      method: 'POST',
      headers: twilioHeaders(config),
      body: new URLSearchParams({
        To: to,
        Body: body,
        From: config.from,
        StatusCallback: callbackUrl,
        ValidityPeriod: String(Math.max(1, Math.min(goodForSeconds, LONGEST_VALIDITY_SECONDS))),
      }),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const { code } = problem.parse(await response.json().catch(() => null));
    if (response.ok) return { outcome: 'sent' };
    if (response.status === 429) return { outcome: 'deferred', error: 'Twilio asked for a wait.' };
    if (response.status < 500) return { outcome: 'refused', ...causeOf(code) };
    return { outcome: 'unanswered', error: `Twilio answered ${response.status}.` };
  } catch {
    return { outcome: 'unanswered', error: 'Twilio did not answer.' };
  }
}
