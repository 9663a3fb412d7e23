import { z } from 'zod';
import type { MailConfig } from './config.ts';

export interface Message {
  to: string;
  replyTo: string;
  subject: string;
  text: string;
  html: string;
  headers?: Record<string, string>;
}

export type Delivery =
  | { outcome: 'sent' }
  /** The provider will never take this message. */
  | { outcome: 'refused'; error: string }
  /** The provider did not take it, and asks for a wait. */
  | { outcome: 'deferred'; error: string; waitSeconds: number }
  /** It failed or fell silent. The message may have gone, so only the same key may be tried again. */
  | { outcome: 'unanswered'; error: string };

export interface Mailer {
  send(message: Message, idempotencyKey: string): Promise<Delivery>;
}

const TIMEOUT_MS = 10_000;
const problem = z.object({ name: z.string(), message: z.string() }).partial().catch({});

async function readDelivery(response: Response): Promise<Delivery> {
  const { name, message } = problem.parse(await response.json().catch(() => null));
  // `invalid_idempotent_request` means that this key has already sent the mail with other wording,
  // as after an edit of the settings between two tries.
  if (response.ok || name === 'invalid_idempotent_request') return { outcome: 'sent' };
  const error = `${response.status}: ${message ?? response.statusText}`.slice(0, 300);
  if (response.status === 429) {
    const asked = Number(response.headers.get('retry-after'));
    const waitSeconds = name === 'rate_limit_exceeded' ? asked || 1 : Infinity;
    return { outcome: 'deferred', error, waitSeconds };
  }
  return { outcome: [400, 422].includes(response.status) ? 'refused' : 'unanswered', error };
}

/** Sends through Resend. Never throws. */
export function createMailer(config: MailConfig, send = fetch): Mailer {
  return {
    async send({ to, replyTo, ...content }, idempotencyKey) {
      try {
        const response = await send(`${config.apiUrl}/emails`, {
          method: 'POST',
          headers: {
            Authorization: `Bearer ${config.apiKey}`,
            'Content-Type': 'application/json',
            'Idempotency-Key': idempotencyKey,
          },
          body: JSON.stringify({ from: config.from, to: [to], reply_to: replyTo, ...content }),
          signal: AbortSignal.timeout(TIMEOUT_MS),
        });
        return await readDelivery(response);
      } catch {
        return { outcome: 'unanswered', error: 'The mail provider did not answer.' };
      }
    },
  };
}
