import { Hono } from 'hono';
import { decode } from 'hono/jwt';
import { z } from 'zod';
import type { Database } from '../database/database.ts';
import { authError } from './auth-error.ts';

type Fetch = (request: Request) => Promise<Response>;

const jsonObject = z.record(z.string(), z.unknown()).catch({});
const newSession = z.object({ access_token: z.string() });

async function peek(message: Request | Response): Promise<Record<string, unknown>> {
  const copy = message.clone();
  return jsonObject.parse(await copy.json().catch(() => undefined));
}

/** Makes signing in and changing a password behave as they do on hosted Auth. */
export function createAuthSessions(database: Database, lite: Fetch): Hono {
  async function unlessBanned(response: Response): Promise<Response> {
    const session = newSession.safeParse(await peek(response));
    if (!session.success) return response;
    const ended = await database.query(
      `delete from auth.sessions s using auth.users u
       where s.id = $1 and u.id = s.user_id and u.banned_until > now() returning s.id`,
      [decode(session.data.access_token).payload.session_id],
    );
    if (ended.length > 0) throw authError(400, 'user_banned', 'User is banned');
    return response;
  }

  /** Auth's strictest setting. Someone who has no password yet may still set one. */
  async function requireCurrentPassword(token: string, given: unknown): Promise<void> {
    const [user] = await database.query(
      `select encrypted_password = extensions.crypt($2, encrypted_password) as matches
       from auth.users where id = $1 and encrypted_password <> ''`,
      [decode(token).payload.sub, typeof given === 'string' ? given : ''],
    );
    if (!user || user.matches) return;
    const code = given ? 'current_password_invalid' : 'current_password_required';
    throw authError(400, code, 'Current password required when setting new password.');
  }

  const app = new Hono();
  app
    .post('/token', async (c) => unlessBanned(await lite(c.req.raw)))
    .post('/verify', async (c) => {
      const fields = await peek(c.req.raw);
      const type = fields.type === 'email' ? 'magiclink' : fields.type;
      const body = JSON.stringify({ ...fields, type });
      const { url, method, headers } = c.req.raw;
      return unlessBanned(await lite(new Request(url, { method, headers, body })));
    })
    .put('/user', async (c) => {
      const { password, current_password } = await peek(c.req.raw);
      const token = c.req.header('authorization')?.replace('Bearer ', '') ?? '';
      if (password !== undefined) {
        const caller = await lite(new Request(c.req.url, { headers: c.req.raw.headers }));
        if (!caller.ok) return caller;
        await requireCurrentPassword(token, current_password);
      }
      const response = await lite(c.req.raw);
      if (response.ok && password !== undefined) {
        const { payload } = decode(token);
        await database.query('delete from auth.sessions where user_id = $1 and id <> $2', [
          payload.sub,
          payload.session_id,
        ]);
      }
      return response;
    });
  return app;
}
