import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { z } from 'zod';
import type { Sending } from '../../local/call-api.ts';
import { callTool } from '../../local/call-tool.ts';
import type { Addresses, Secrets } from '../../local/data-folder.ts';
import type { mailEvent } from '../../local/mail/events.ts';
import type { mailFault } from '../../local/mail/faults.ts';
import type { ReceivedMail } from '../../local/mail/mailbox.ts';
import { stripeControl } from '../../local/stripe/control-client.ts';
import type { supabaseFault } from '../../local/supabase/faults.ts';
import type { textFault } from '../../local/texts/twilio.ts';
import { runJobs } from '../../local/time/run-jobs.ts';
import { readAnswer } from './api-client.ts';

export type StackFacts = Addresses & Secrets & { dataDir: string };

/** What a test can do to a stack from behind the product's back. */
export function controlsOf(facts: StackFacts) {
  const tool = (method: string, path: string, body?: unknown): Promise<any> =>
    callTool(facts, method, path, body);

  /** One statement, as the database's owner. Dates and times come as text. */
  const sql = (text: string, parameters: unknown[] = []): Promise<any[]> =>
    tool('POST', '/sql', { text, parameters });

  return {
    sql,
    stripe: stripeControl(facts.siteUrl),

    /** Straight at Supabase, as anyone with the publishable key can. */
    async supabase(path: string, sending: Partial<Sending> & { token?: string } = {}) {
      const { body, token = facts.publishableKey, method = body ? 'POST' : 'GET' } = sending;
      const headers = {
        apikey: token === facts.secretKey ? token : facts.publishableKey,
        Authorization: `Bearer ${token}`,
        'Content-Type': 'application/json',
        ...sending.headers,
      };
      const init = { method, headers, body: JSON.stringify(body) };
      return readAnswer(await fetch(facts.supabaseUrl + path, init));
    },

    now: async () => new Date((await tool('GET', '/clock')).now),
    today: async (): Promise<string> => (await sql('select private.today()'))[0].today,
    /** Walks forward through all that falls due. Not for the shared stack. */
    advanceClock: (now: Date | string): Promise<void> => tool('POST', '/clock', { now }),
    /** Jumps, and runs nothing. Not for the shared stack. */
    setClock: (now: Date | string): Promise<void> => tool('PUT', '/clock', { now }),
    /** All jobs or the one named, until nothing more is due. */
    runJobs: (name?: string) => runJobs(facts, name),

    /** Newest first. The outbox is sent first, unless the scheduler is off. */
    inbox: (to = ''): Promise<ReceivedMail[]> =>
      tool('GET', `/mail.json?to=${encodeURIComponent(to)}`),
    failMail: (fault: z.input<typeof mailFault>): Promise<void> =>
      tool('POST', '/mail/faults', fault),
    mendMail: (): Promise<void> => tool('DELETE', '/mail/faults'),
    /** Has Resend report on the last mail to that address. */
    reportMail: (event: z.input<typeof mailEvent>): Promise<void> =>
      tool('POST', '/mail/events', event),
    /** Newest first. Those that wait are sent first, unless the scheduler is off. */
    texts: (to = ''): Promise<{ to: string; body: string }[]> =>
      tool('GET', `/texts.json?to=${encodeURIComponent(to)}`),
    replyByText: (from: string, body: string): Promise<void> =>
      tool('POST', '/texts/replies', { from, body }),
    failTexts: (fault: z.input<typeof textFault>): Promise<void> =>
      tool('POST', '/texts/faults', fault),
    mendTexts: (): Promise<void> => tool('DELETE', '/texts/faults'),
    /** On the shared stack, name whom it is `from`. */
    failSupabase: (fault: z.input<typeof supabaseFault>): Promise<void> =>
      tool('POST', '/supabase/faults', fault),

    functionLog: () => readFile(join(facts.dataDir, 'functions.log'), 'utf8'),
  };
}

export type Controls = StackFacts & ReturnType<typeof controlsOf>;
