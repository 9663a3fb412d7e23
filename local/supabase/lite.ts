import { App, InMemoryEmailDriver, setExperimental } from '@supabase/lite';
import { Hono } from 'hono';
import type { Database } from '../database/database.ts';
import { createAuthAdmin } from './auth-admin.ts';
import { createAuthSessions } from './auth-sessions.ts';
import { createFileStorage } from './file-storage.ts';
import { readProjectConfig } from './project-config.ts';
import { quietenLite } from './quieten-lite.ts';

export interface LiteOptions {
  database: Database;
  storageFolder: string;
  keys: { jwtSecret: string; publishableKey: string; secretKey: string };
  /** Overrides `config.toml`. */
  enableSignup?: boolean;
}

/** The Data API, Auth and Storage: Supabase Lite, mended where it differs from hosted Supabase. */
export async function createLite(options: LiteOptions): Promise<Hono> {
  const { database, storageFolder, keys, enableSignup } = options;
  const { api, auth } = await readProjectConfig();
  quietenLite();
  setExperimental('storage', true);
  // Lite's own version grants every table to every role, which would undo the migrations' grants.
  Reflect.set(database.connection, 'ensureRlsContext', () => Promise.resolve(true));

  const app = new App({
    connection: database.connection,
    api,
    auth: {
      ...auth,
      enabled: true,
      enable_signup: enableSignup ?? auth.enable_signup,
      jwt_secret: keys.jwtSecret,
      publishable_key: keys.publishableKey,
      secret_key: keys.secretKey,
    },
    storage: { enabled: true },
    options: { drivers: { email: new InMemoryEmailDriver() }, server: { disableStudio: true } },
  });
  app._storageAdapter = createFileStorage(storageFolder);
  await app.init();
  // On every request Lite searches each view's text for casts, served or not. Ours are not served.
  const schema = await database.inTurn(() => database.connection.introspect());
  schema.views = schema.views.filter((view) => view.schema !== 'private');
  schema.columns = schema.columns.filter((column) => column.schema !== 'private');

  async function lite(request: Request): Promise<Response> {
    // Read first, so that a slow upload does not hold the database's turn.
    const body = request.body && (await request.arrayBuffer());
    const whole = new Request(request.url, {
      method: request.method,
      headers: request.headers,
      body,
    });
    const losses = database.countLosses?.();
    const response = await database.inTurn(async () => app.fetch(whole));
    if (response.ok || database.countLosses?.() === losses) return response;
    // Lite reports a lost database as a fault of the request, where hosted Supabase answers 503.
    return Response.json({ code: 'PGRST001', message: 'No database connection' }, { status: 503 });
  }

  const services = new Hono();
  services
    .route('/auth/v1/admin', createAuthAdmin(database, keys.secretKey, auth))
    .route('/auth/v1', createAuthSessions(database, lite))
    .all('/:service{auth|rest|storage}/v1/*', (c) => lite(c.req.raw));
  return services;
}
