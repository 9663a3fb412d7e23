import { isAuthRetryableFetchError } from '@supabase/supabase-js';
import { Hono } from 'hono';
import { routePath } from 'hono/route';
import { timeout } from 'hono/timeout';
import type { ErrorBody } from '../../contract/error.ts';
import { ApiError, RateLimitError, timedOut, unavailable } from '../api-error.ts';
import type { RequestScope } from '../context.ts';
import { REQUEST_LIMIT_MS, startDeadline } from '../deadline.ts';
import { createLog } from '../log.ts';

export type App = Hono<{ Variables: RequestScope }>;

function errorResponse(error: ApiError): Response {
  const body: ErrorBody = { message: error.message, code: error.code, fields: error.fields };
  const headers = new Headers();
  if (error instanceof RateLimitError) headers.set('Retry-After', String(error.retryAfterSeconds));
  return Response.json({ ...error.report, ...body }, { status: error.status, headers });
}

function explain(error: Error, { log, deadline }: RequestScope): ApiError {
  const isRefusal = error instanceof ApiError && error.status < 500;
  if (deadline.isNear() && !isRefusal) return timedOut();
  if (error instanceof ApiError) return error;
  log.error('unexpected_error', error);
  return isAuthRetryableFetchError(error)
    ? unavailable()
    : new ApiError(500, 'internal', 'Something went wrong on our side. Please try again.');
}

/** What all three functions share: a request id, a deadline, one log line, and errors as JSON. */
export function createApp(limitMs = REQUEST_LIMIT_MS): App {
  const app: App = new Hono({ strict: false });

  app.use(async (c, next) => {
    const started = performance.now();
    const requestId = crypto.randomUUID();
    c.set('log', createLog(requestId));
    c.set('deadline', startDeadline(limitMs));
    await next();
    // `c.header` would copy the response for each, and send its body as a stream.
    const { headers } = c.res;
    headers.set('X-Request-Id', requestId);
    headers.set('X-Content-Type-Options', 'nosniff');
    if (!headers.has('Cache-Control')) headers.set('Cache-Control', 'no-store');
    c.var.log.info('request', {
      method: c.req.method,
      // The pattern and not the path, which can hold a token.
      route: routePath(c),
      status: c.res.status,
      code: c.error instanceof ApiError ? c.error.code : undefined,
      ms: Math.round(performance.now() - started),
    });
  });

  // For waits that are no call of ours: a slow upload, or a library's pauses between its tries.
  app.use(timeout(limitMs));

  app.notFound(() => errorResponse(new ApiError(404, 'not_found', 'There is no such call.')));

  app.onError((error, c) => {
    const explained = explain(error, c.var);
    c.error = explained;
    return errorResponse(explained);
  });

  return app;
}
