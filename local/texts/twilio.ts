import { createHash, createHmac, randomUUID } from 'node:crypto';
import { Hono } from 'hono';
import { basicAuth } from 'hono/basic-auth';
import { z } from 'zod';
import { takeTextReply } from '../../supabase/functions/_shared/contract/messages/webhooks.ts';
import type { Mailbox } from '../mail/mailbox.ts';

export const textFault = z.object({
  /** Left out, a text to anyone fails. */
  to: z.string().optional(),
  times: z.int().positive().default(1),
  /** 201 takes the text, and reports `code` by callback. */
  status: z.int().default(500),
  code: z.int().default(20500),
  /** The text is delivered, and only the answer is a failure. */
  afterSending: z.boolean().default(false),
  losesCallback: z.boolean().default(false),
});
export const textReply = z.object({ from: z.string(), body: z.string() });

const message = z.object({
  To: z.string().regex(/^\+[1-9]\d{6,14}$/),
  From: z.string(),
  Body: z.string().min(1).max(1600),
  StatusCallback: z.url().optional(),
  ValidityPeriod: z.coerce.number().int().min(1).max(36_000).optional(),
});
const REFUSALS: Record<string, number> = { To: 21211, From: 21603, Body: 21602 };

const FROM = '+13405550100';

export interface TwilioStandIn {
  app: Hono;
  texts: Mailbox;
  faults: z.infer<typeof textFault>[];
  /** A customer texts our number. */
  reply: (text: z.infer<typeof textReply>) => Promise<void>;
  settings: Record<string, string>;
}

export function localTwilioAccount(seed: string): {
  accountSid: string;
  authToken: string;
  from: string;
} {
  const hex = createHash('sha256').update(`twilio ${seed}`).digest('hex');
  return { accountSid: `AC${hex.slice(0, 32)}`, authToken: hex.slice(32), from: FROM };
}

const refuse = (status: number, code: number): Response =>
  Response.json({ code, status, message: `Refused with ${code}.` }, { status });
const newSid = (): string => `SM${randomUUID().replaceAll('-', '')}`;

/** Stands in for Twilio's Messages, with signed callbacks. Those come before the answer, as they may. */
export function createTwilioStandIn(options: {
  seed: string;
  siteUrl: string;
  texts: Mailbox;
  now: () => Date;
}): TwilioStandIn {
  const { texts, now } = options;
  const { accountSid, authToken } = localTwilioAccount(options.seed);
  const replyUrl = options.siteUrl + takeTextReply.path;
  const faults: TwilioStandIn['faults'] = [];
  const stopped = new Set<string>();

  async function post(url: string, fields: Record<string, string>): Promise<void> {
    const signed = Object.keys(fields)
      .sort()
      .reduce((text, name) => text + name + String(fields[name]), url);
    const headers = {
      'X-Twilio-Signature': createHmac('sha1', authToken).update(signed).digest('base64'),
    };
    const response = await fetch(url, {
      method: 'POST',
      headers,
      body: new URLSearchParams(fields),
    });
    if (!response.ok) throw new Error(`The callback answered: ${await response.text()}`);
  }

  const account = `/2010-04-01/Accounts/${accountSid}`;
  const app = new Hono();
  app.use(basicAuth({ username: accountSid, password: authToken }));
  const number = { sid: 'PNlocal', phone_number: FROM, sms_url: replyUrl };
  app.get(`${account}/IncomingPhoneNumbers.json`, (c) =>
    c.json({ incoming_phone_numbers: [number] }),
  );
  app.post(`${account}/IncomingPhoneNumbers/${number.sid}.json`, async (c) => {
    number.sms_url = z.object({ SmsUrl: z.url() }).parse(await c.req.parseBody()).SmsUrl;
    return c.json(number);
  });
  app.post(`${account}/Messages.json`, async (c) => {
    const { data, error } = message.safeParse(await c.req.parseBody());
    if (error) return refuse(400, REFUSALS[String(error.issues[0]?.path[0])] ?? 20001);
    const { To, From, Body, StatusCallback } = data;
    if (stopped.has(To)) return refuse(400, 21610);

    const fault = faults.find(({ to = To, times }) => times > 0 && to === To);
    if (fault) fault.times -= 1;
    const failure = fault && fault.status !== 201 && refuse(fault.status, fault.code);
    if (failure && !fault.afterSending) return failure;

    const sid = newSid();
    const arrives = fault?.status !== 201;
    const receivedAt = now().toISOString();
    if (arrives) {
      texts.add({
        id: sid,
        receivedAt,
        from: From,
        to: To,
        subject: Body,
        text: Body,
        html: '',
        headers: {},
      });
    }
    if (StatusCallback && !fault?.losesCallback) {
      const result: Record<string, string> = arrives
        ? {}
        : { MessageStatus: 'undelivered', ErrorCode: String(fault.code) };
      await post(StatusCallback, {
        MessageSid: sid,
        To,
        From,
        MessageStatus: 'delivered',
        ...result,
      });
    }
    return failure || c.json({ sid, status: 'queued', error_code: null }, 201);
  });

  return {
    app,
    texts,
    faults,
    reply({ from, body }) {
      if (/^stop$/i.test(body.trim())) stopped.add(from);
      if (/^start$/i.test(body.trim())) stopped.delete(from);
      return post(number.sms_url, { MessageSid: newSid(), From: from, To: FROM, Body: body });
    },
    settings: { TWILIO_ACCOUNT_SID: accountSid, TWILIO_AUTH_TOKEN: authToken, TWILIO_FROM: FROM },
  };
}
