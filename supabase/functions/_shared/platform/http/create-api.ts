import type { HonoRequest } from 'hono';
import type { Endpoint, Part } from '../../contract/endpoint.ts';
import { id } from '../../contract/fields.ts';
import { ApiError } from '../api-error.ts';
import { createAuth } from '../auth.ts';
import type { Config } from '../config.ts';
import { createContext, type RequestContext, type RequestScope } from '../context.ts';
import { callerDatabase } from '../database.ts';
import { networkOf, readClientAddress } from './client-address.ts';
import { createApp, type App } from './create-app.ts';
import type { Handler } from './handle.ts';
import { parseInput } from './parse-input.ts';
import { readBytes, readJson } from './read-body.ts';
import { respond } from './respond.ts';

const BEARER_JWT = /^Bearer +([\w-]+\.[\w-]+\.[\w-]+)$/i;

async function admit(
  { access, method }: Endpoint,
  headers: Headers,
  config: Config,
  scope: RequestScope,
): Promise<RequestContext> {
  const token = BEARER_JWT.exec(headers.get('authorization') ?? '')?.[1];
  if (access !== 'visitor' && !token) throw new ApiError(401, 'signed_out', 'Please sign in.');

  const db = callerDatabase(config.supabase, scope.deadline, token);
  // A read is authorised by the one SQL function that answers it.
  const isGuardedWrite = access !== 'visitor' && method !== 'GET';
  const actorId = isGuardedWrite ? await db.call('authorize', { p_access: access }, id) : undefined;

  const address = readClientAddress(headers, config.clientIpHeader);
  return Object.assign(createContext(config, scope, actorId), {
    db,
    auth: () => createAuth(config.supabase, address, scope.deadline.fetchSupabase),
    token: token ?? '',
    clientAddress: networkOf(address),
    headers,
  });
}

async function readInput(endpoint: Endpoint, request: HonoRequest): Promise<Record<Part, unknown>> {
  const { params, query, body, maxBytes } = endpoint;
  return {
    params: params && parseInput(params, request.param(), 'params'),
    query: query && parseInput(query, request.query(), 'query'),
    body:
      body === 'bytes'
        ? await readBytes(request.raw, maxBytes)
        : body && parseInput(body, await readJson(request.raw, maxBytes), 'body'),
  };
}

const parameterCount = ({ endpoint }: Handler): number => endpoint.path.split(':').length;

export function createApi(config: Config, handlers: readonly Handler[], limitMs?: number): App {
  const app = createApp(limitMs);
  // Fixed paths first, so that `/closures/preview` is never read as `/closures/:id`.
  for (const handler of handlers.toSorted((a, b) => parameterCount(a) - parameterCount(b))) {
    const { endpoint } = handler;
    app.on(endpoint.method, endpoint.path, async (c) => {
      const context = await admit(endpoint, c.req.raw.headers, config, c.var);
      const input = await readInput(endpoint, c.req);
      return respond(endpoint, await handler.run(input, context));
    });
  }
  return app;
}
