import { z } from 'zod';
import { DONE, id } from '../../contract/fields.ts';
import {
  MAIL_EVENTS,
  takeMailEvent,
  takeTextReply,
  takeTextStatus,
} from '../../contract/messages/webhooks.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { RequestContext } from '../../platform/context.ts';
import { nothing } from '../../platform/database.ts';
import { handle } from '../../platform/http/handle.ts';
import { ID_TAG } from '../../platform/mailer.ts';
import { isFromResend, isFromTwilio } from '../../platform/signatures.ts';
import { causeOf } from '../../platform/twilio.ts';
import { callbackUrl } from './text-job.ts';

const mailEvent = z.object({
  type: z.enum(MAIL_EVENTS),
  data: z.object({
    to: z.tuple([z.string()]),
    tags: z.object({ [ID_TAG]: id }),
    bounce: z.object({ type: z.string(), message: z.string() }).partial().optional(),
    failed: z.object({ reason: z.string() }).optional(),
    suppressed: z.object({ message: z.string() }).optional(),
  }),
});

type DeadEnd = 'bounced' | 'complained' | null;

function deadEndOf({ type, data }: z.infer<typeof mailEvent>): DeadEnd {
  if (type === 'email.complained') return 'complained';
  // A full mailbox may take the next one.
  return type === 'email.suppressed' || data.bounce?.type === 'Permanent' ? 'bounced' : null;
}

const STOP_WORDS = /^(stop( ?all)?|unsubscribe|cancel|end|quit|revoke|opt ?out)\W*$/i;
const START_WORDS = /^(start|unstop)\W*$/i;
const ARRIVALS: Record<string, string> = {
  sent: 'sent',
  delivered: 'delivered',
  undelivered: 'bounced',
  failed: 'bounced',
};

const badSignature = (): ApiError => new ApiError(401, 'bad_signature', 'The signature is wrong.');

async function readTwilio(
  body: Uint8Array,
  url: string,
  { config, headers }: RequestContext,
): Promise<Partial<Record<string, string>>> {
  const form = new URLSearchParams(new TextDecoder().decode(body));
  if (!config.twilio || !(await isFromTwilio(config.twilio.authToken, headers, url, form))) {
    throw badSignature();
  }
  return Object.fromEntries(form);
}

const sayNothing = (): Response =>
  new Response('<Response/>', { headers: { 'Content-Type': 'text/xml' } });

export const webhookEndpoints = [
  handle(takeMailEvent, async ({ body }, { config, headers, system }) => {
    const text = new TextDecoder().decode(body);
    const secret = config.mail.webhookSecret;
    if (!secret || !(await isFromResend(secret, headers, text))) throw badSignature();
    // Other events, and mail that something else sent through the same account, are not ours.
    const event = mailEvent.safeParse(JSON.parse(text)).data;
    if (!event) return DONE;

    const { to, tags, bounce, failed, suppressed } = event.data;
    const hasArrived = event.type === 'email.delivered' || event.type === 'email.complained';
    const cause = bounce?.message ?? suppressed?.message ?? failed?.reason ?? 'It bounced.';
    await system.call(
      'record_arrival',
      {
        p_id: tags[ID_TAG],
        p_address: to[0],
        p_event_id: headers.get('svix-id'),
        p_outcome: hasArrived ? 'delivered' : 'bounced',
        p_error: hasArrived ? null : cause.slice(0, 300),
        p_dead_end: deadEndOf(event),
      },
      nothing,
    );
    return DONE;
  }),

  handle(takeTextStatus, async ({ params, body }, context) => {
    const form = await readTwilio(body, callbackUrl(context.config.siteUrl, params.id), context);
    const outcome = ARRIVALS[form.MessageStatus ?? ''];
    if (!outcome) return sayNothing();
    const cause = outcome === 'bounced' ? causeOf(form.ErrorCode) : {};
    await context.system.call(
      'record_arrival',
      {
        p_id: params.id,
        p_address: form.To ?? null,
        p_event_id: [form.MessageSid, outcome].join(' '),
        p_outcome: outcome,
        p_error: cause.error,
        p_dead_end: cause.deadEnd,
      },
      nothing,
    );
    return sayNothing();
  }),

  handle(takeTextReply, async ({ body }, context) => {
    const form = await readTwilio(body, context.config.siteUrl + takeTextReply.path, context);
    const words = (form.Body ?? '').replaceAll('\0', '').trim();
    await context.system.call(
      'record_text_reply',
      {
        p_id: form.MessageSid ?? null,
        p_phone: form.From ?? null,
        p_body: words,
        p_stops: form.OptOutType === 'STOP' || STOP_WORDS.test(words),
        p_starts: form.OptOutType === 'START' || START_WORDS.test(words),
      },
      nothing,
    );
    return sayNothing();
  }),
];
