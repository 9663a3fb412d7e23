import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { bearerAuth } from 'hono/bearer-auth';
import { HTTPException } from 'hono/http-exception';
import { z } from 'zod';
import type { Database } from './database/database.ts';
import { mailEvent } from './mail/events.ts';
import { mailFault } from './mail/faults.ts';
import { createInbox } from './mail/inbox.ts';
import type { Providers } from './providers.ts';
import { messageOf } from './refusal.ts';
import { supabaseFault, type SupabaseFaults } from './supabase/faults.ts';
import { textFault, textReply } from './texts/twilio.ts';
import type { Clock } from './time/clock.ts';
import type { Scheduler } from './time/scheduler.ts';

// The clock keeps running, so a second request for the same time arrives a little late.
const SLACK_MS = 5 * 60_000;
const LONGEST_MOVE_MS = 3 * 366 * 24 * 60 * 60_000;
const NOT_A_TIME = 'must be a time such as 2027-03-15T14:00:00Z';

// Where a test fills the browser's storage before any of the product's code runs.
const BLANK_PAGE = '<!doctype html><link rel="icon" href="/favicon.svg">';

const clockMove = z.object({ now: z.string(NOT_A_TIME).pipe(z.coerce.date(NOT_A_TIME)) });
const statement = z.object({ text: z.string(), parameters: z.array(z.unknown()) });

function badRequest(message: string): HTTPException {
  return new HTTPException(400, { message });
}

async function readBody<Body>(c: Context, schema: z.ZodType<Body>): Promise<Body> {
  const { data, error } = schema.safeParse(await c.req.json().catch(() => ({})));
  if (!error) return data;
  throw badRequest(error.issues.map(({ path, message }) => `${path.join()} ${message}.`).join(' '));
}

export interface ToolParts {
  database: Database;
  clock: Clock;
  scheduler: Scheduler;
  providers: Providers;
  faults: SupabaseFaults;
  secretKey: string;
}

function messageTools(providers: Providers, withSecretKey: MiddlewareHandler): Hono {
  const { mailbox, mailFaults, mailEvents, resend, twilio } = providers;
  const app = new Hono();
  app
    .route('/resend', resend)
    .post('/mail/faults', withSecretKey, async (c) => {
      mailFaults.add(await readBody(c, mailFault));
      return c.json({});
    })
    .delete('/mail/faults', withSecretKey, (c) => {
      mailFaults.clear();
      return c.json({});
    })
    .post('/mail/events', async (c) => {
      const event = await readBody(c, mailEvent);
      const mail = mailbox.list().find(({ to }) => to === event.to);
      if (!mail) throw badRequest(`No mail has gone to ${event.to}.`);
      await mailEvents.report(mail, event);
      return c.json({});
    });
  if (!twilio) return app;
  app
    .route('/twilio', twilio.app)
    .post('/texts/replies', async (c) => {
      await twilio.reply(await readBody(c, textReply));
      return c.json({});
    })
    .post('/texts/faults', withSecretKey, async (c) => {
      twilio.faults.push(await readBody(c, textFault));
      return c.json({});
    })
    .delete('/texts/faults', withSecretKey, (c) => {
      twilio.faults.length = 0;
      return c.json({});
    });
  return app;
}

/** Everything under `/_local`. */
export function createTools({
  database,
  clock,
  scheduler,
  providers,
  faults,
  secretKey,
}: ToolParts): Pick<Hono, 'fetch'> {
  const withSecretKey = bearerAuth({ token: secretKey });
  return new Hono()
    .basePath('/_local')
    .route('/', createInbox(providers.mailbox, providers.twilio?.texts, scheduler.runJob))
    .route('/', messageTools(providers, withSecretKey))
    .all('/stripe/*', (c) => providers.stripe?.fetch(c.req.raw) ?? c.notFound())
    .get('/blank', (c) => c.html(BLANK_PAGE))
    .get('/clock', (c) => c.json({ now: clock.now() }))
    .post('/clock', async (c) => {
      const { now } = await readBody(c, clockMove);
      const distance = now.getTime() - clock.now().getTime();
      if (distance < -SLACK_MS) {
        throw badRequest(`now is in the past: the clock says ${clock.now().toISOString()}.`);
      }
      if (distance > LONGEST_MOVE_MS) throw badRequest('now must be at most three years ahead.');
      await scheduler.advance(now);
      return c.json({ now: clock.now() });
    })
    .put('/clock', withSecretKey, async (c) => {
      await clock.set((await readBody(c, clockMove)).now);
      return c.json({ now: clock.now() });
    })
    .post('/supabase/faults', withSecretKey, async (c) => {
      faults.add(await readBody(c, supabaseFault));
      return c.json({});
    })
    .delete('/supabase/faults', withSecretKey, (c) => {
      faults.clear();
      return c.json({});
    })
    .post('/sql', withSecretKey, async (c) => {
      const { text, parameters } = await readBody(c, statement);
      const rows = await database.query(text, parameters).catch((error: unknown) => {
        throw badRequest(messageOf(error));
      });
      return c.json(rows);
    })
    .onError((error, c) => {
      const status = error instanceof HTTPException ? error.status : 500;
      const code = status === 500 ? 'internal' : 'refused';
      return c.json({ message: error.message || 'This needs the secret key.', code }, status);
    });
}
