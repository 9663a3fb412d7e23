import { Hono, type Context } from 'hono';
import { bearerAuth } from 'hono/bearer-auth';
import { HTTPException } from 'hono/http-exception';
import { z } from 'zod';
import type { Database } from './database/database.ts';
import { mailFault } from './mail/faults.ts';
import { createInbox } from './mail/inbox.ts';
import type { Providers } from './providers.ts';
import { messageOf } from './refusal.ts';
import { supabaseFault, type SupabaseFaults } from './supabase/faults.ts';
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
    .route('/', createInbox(providers.mailbox, scheduler.sendMail))
    .route('/resend', providers.resend)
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
    .post('/mail/faults', withSecretKey, async (c) => {
      providers.mailFaults.add(await readBody(c, mailFault));
      return c.json({});
    })
    .delete('/mail/faults', withSecretKey, (c) => {
      providers.mailFaults.clear();
      return c.json({});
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
