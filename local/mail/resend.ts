import { createHash, randomUUID } from 'node:crypto';
import { Hono, type Context } from 'hono';
import { z } from 'zod';
import { signingSecret } from './events.ts';
import type { MailFault, MailFaults } from './faults.ts';
import type { Mailbox, ReceivedMail } from './mailbox.ts';
import { createRateLimit } from './rate-limit.ts';

const KEY_LIFE_MS = 24 * 60 * 60 * 1000;

const bare = z.email({ pattern: z.regexes.html5Email });
const address = z
  .string()
  .refine(
    (text) => bare.safeParse(/^[^<>\r\n]*<(.+)>$/.exec(text)?.[1] ?? text).success,
    'must follow the `email@example.com` or `Name <email@example.com>` format',
  );
const addresses = z.preprocess((value) => [value].flat(), z.array(address).min(1).max(50));
const oneLine = z.string().regex(/^[^\r\n]+$/, 'must be one line');
const tagWord = z.string().regex(/^[\w-]{1,256}$/);

const email = z
  .object({
    from: address,
    to: addresses,
    reply_to: addresses.optional(),
    subject: oneLine,
    text: z.string().default(''),
    html: z.string().default(''),
    headers: z.record(oneLine, oneLine).default({}),
    tags: z.array(z.object({ name: tagWord, value: tagWord })).default([]),
  })
  .refine(({ text, html }) => text || html, 'Missing `html` or `text` field.');
type Email = z.infer<typeof email>;

const webhook = z.object({
  endpoint: z.url(),
  events: z.array(z.string().startsWith('email.')).min(1),
});
const batch = z.array(z.unknown()).min(1).max(100);

function refuse(statusCode: number, name: string, message: string): Response {
  const headers = statusCode === 429 ? { 'Retry-After': '1' } : undefined;
  return Response.json({ statusCode, name, message }, { status: statusCode, headers });
}

const arranged = ({ status, name }: MailFault): Response =>
  refuse(status, name, 'A test asked for this failure.');

export interface ResendOptions {
  apiKey: string;
  mailbox: Mailbox;
  faults: MailFaults;
  now: () => Date;
  callsPerSecond?: number;
  onReceived?: (mail: ReceivedMail) => Promise<void>;
}

/** Stands in for Resend's `POST /emails`, `/emails/batch` and `/webhooks`. */
export function createResendStandIn(options: ResendOptions): Hono {
  const { apiKey, mailbox, faults, now, onReceived } = options;

  /** Gives the mails' ids, or nothing if the key was used for another request. */
  async function take(mails: Email[], key: string | undefined): Promise<string[] | undefined> {
    const digest = createHash('sha256').update(JSON.stringify(mails)).digest('hex');
    const earlier = mailbox
      .list()
      .filter(
        ({ request }) => request && request.key === key && Date.now() - request.at < KEY_LIFE_MS,
      );
    if (earlier[0]) {
      return earlier[0].request?.digest === digest
        ? earlier.map(({ id }) => id).reverse()
        : undefined;
    }

    const received = mails.map(({ to, reply_to, tags, ...content }) => ({
      ...content,
      id: randomUUID(),
      receivedAt: now().toISOString(),
      to: to.join(', '),
      replyTo: reply_to?.join(', '),
      tags: Object.fromEntries(tags.map(({ name, value }) => [name, value])),
      request: key === undefined ? undefined : { key, digest, at: Date.now() },
    }));
    for (const mail of received) mailbox.add(mail);
    for (const mail of received) await onReceived?.(mail);
    return received.map(({ id }) => id);
  }

  async function send(
    c: Context,
    mails: Email[],
    answer: (ids: string[]) => object,
  ): Promise<Response> {
    const fault = faults.take(mails.flatMap(({ to }) => to));
    if (fault && !fault.afterSending) return arranged(fault);
    const ids = await take(mails, c.req.header('idempotency-key'));
    if (fault) return arranged(fault);
    return ids
      ? Response.json(answer(ids))
      : refuse(409, 'invalid_idempotent_request', 'The key was used with another request.');
  }

  const app = new Hono();
  app.use(async (c, next) => {
    const given = c.req.header('authorization');
    if (!given) return refuse(401, 'missing_api_key', 'Missing API key.');
    if (given !== `Bearer ${apiKey}`) return refuse(403, 'invalid_api_key', 'API key is invalid.');
    if (!/^.{1,256}$/.test(c.req.header('idempotency-key') ?? 'none')) {
      return refuse(400, 'invalid_idempotency_key', 'The key must be 1 to 256 characters.');
    }
    return next();
  });
  app.use(
    '/emails/*',
    createRateLimit(options.callsPerSecond, () =>
      refuse(429, 'rate_limit_exceeded', 'Too many requests.'),
    ),
  );

  app.post('/webhooks', async (c) => {
    const { error } = webhook.safeParse(await c.req.json().catch(() => undefined));
    if (error) return refuse(422, 'validation_error', z.prettifyError(error));
    return c.json({ id: randomUUID(), signing_secret: signingSecret(apiKey) });
  });

  app.post('/emails', async (c) => {
    const { data: mail, error } = email.safeParse(await c.req.json().catch(() => undefined));
    if (error) return refuse(422, 'validation_error', z.prettifyError(error));
    return send(c, [mail], ([id]) => ({ id }));
  });

  app.post('/emails/batch', async (c) => {
    const { data: given, error } = batch.safeParse(await c.req.json().catch(() => undefined));
    if (error) return refuse(422, 'validation_error', z.prettifyError(error));
    const read = given.map((each) => email.safeParse(each));
    const errors = read.flatMap((each, index) =>
      each.error ? { index, message: z.prettifyError(each.error) } : [],
    );
    if (errors[0] && c.req.header('x-batch-validation') !== 'permissive') {
      return refuse(422, 'validation_error', errors[0].message);
    }
    const valid = read.flatMap(({ data }) => data ?? []);
    return send(c, valid, (ids) => ({ data: ids.map((id) => ({ id })), errors }));
  });
  return app;
}
