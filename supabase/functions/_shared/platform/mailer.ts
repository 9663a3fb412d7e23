import { z } from 'zod';
import type { MailConfig } from './config.ts';

export interface Message {
  /** Ours. It goes as a tag, which the provider's webhooks repeat. */
  id: string;
  /** Shown beside the configured address. */
  fromName: string;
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

export interface Answer {
  delivery: Delivery;
  /** Of a batch that was taken, the messages that were not, by their place in it. */
  refusals: { index: number; message: string }[];
  /** How long to leave the provider alone, so that it has a call to spare for a link to sign in. */
  restSeconds: number;
}

/** Neither call throws. */
export interface Mailer {
  send(message: Message, idempotencyKey: string): Promise<Answer>;
  sendBatch(messages: Message[], idempotencyKey: string): Promise<Answer>;
}

export const LARGEST_BATCH = 100;
export const ID_TAG = 'notice';
const TIMEOUT_MS = 10_000;

const answerBody = z
  .object({
    name: z.string(),
    message: z.string(),
    errors: z.array(z.object({ index: z.int(), message: z.string() })).nullable(),
  })
  .partial()
  .catch({});

function deliveryOf(response: Response, { name, message }: z.infer<typeof answerBody>): Delivery {
  // `invalid_idempotent_request` means that this key has already sent the mail with other wording,
  // as after an edit of the settings between two tries.
  if (response.ok || name === 'invalid_idempotent_request') return { outcome: 'sent' };
  const error =
    `The mail provider answered ${response.status}: ${message ?? response.statusText}`.slice(
      0,
      300,
    );
  if (response.status === 429) {
    const asked = Number(response.headers.get('retry-after'));
    const waitSeconds = name === 'rate_limit_exceeded' ? asked || 1 : Infinity;
    return { outcome: 'deferred', error, waitSeconds };
  }
  return { outcome: [400, 422].includes(response.status) ? 'refused' : 'unanswered', error };
}

function restOf({ headers }: Response): number {
  const hasCallsToSpare = Number(headers.get('ratelimit-remaining')) > 1;
  return hasCallsToSpare ? 0 : Math.min(Number(headers.get('ratelimit-reset')) || 1, 5);
}

function senderLine(name: string, configured: string): string {
  const address = /<(.+)>/.exec(configured)?.[1] ?? configured;
  const shown = name.replace(/["\\<>]/g, '');
  return /^[\w ]+$/.test(shown) ? `${shown} <${address}>` : `"${shown}" <${address}>`;
}

/** Sends through Resend. */
export function createMailer(config: MailConfig, send = fetch): Mailer {
  const bodyOf = ({ id, fromName, to, replyTo, ...content }: Message): object => ({
    from: senderLine(fromName, config.from),
    to: [to],
    reply_to: replyTo,
    tags: [{ name: ID_TAG, value: id }],
    ...content,
  });

  async function post(path: string, body: object, idempotencyKey: string): Promise<Answer> {
    try {
      const response = await send(config.apiUrl + path, {
        method: 'POST',
        headers: {
          Authorization: `Bearer ${config.apiKey}`,
          'Content-Type': 'application/json',
          'Idempotency-Key': idempotencyKey,
          // Otherwise one bad address fails its whole batch.
          'X-Batch-Validation': 'permissive',
        },
        body: JSON.stringify(body),
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      const answer = answerBody.parse(await response.json().catch(() => null));
      const delivery = deliveryOf(response, answer);
      return { delivery, refusals: answer.errors ?? [], restSeconds: restOf(response) };
    } catch {
      const error = 'The mail provider did not answer.';
      return { delivery: { outcome: 'unanswered', error }, refusals: [], restSeconds: 0 };
    }
  }

  return {
    send: (message, key) => post('/emails', bodyOf(message), key),
    sendBatch: (messages, key) => post('/emails/batch', messages.map(bodyOf), key),
  };
}
