import { Hono } from 'hono';
import { routePath } from 'hono/route';
import type { ErrorBody } from '../../contract/error.ts';
import { ApiError, RateLimitError } from '../api-error.ts';
import { createLog, type Log } from '../log.ts';

export type App = Hono<{ Variables: { log: Log } }>;

function errorResponse(error: ApiError): Response {
  const body: ErrorBody = { message: error.message, code: error.code, fields: error.fields };
  const headers = new Headers();
  if (error instanceof RateLimitError) headers.set('Retry-After', String(error.retryAfterSeconds));
  return Response.json({ ...error.report, ...body }, { status: error.status, headers });
}

/** What all three functions share: a request id, one log line a request, and errors as JSON. */
export function createApp(): App {
  const app: App = new Hono({ strict: false });

  app.use(async (c, next) => {
    const started = performance.now();
    const requestId = crypto.randomUUID();
    c.set('log', createLog(requestId));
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

  app.notFound(() => errorResponse(new ApiError(404, 'not_found', 'There is no such call.')));

  app.onError((error, c) => {
    if (error instanceof ApiError) return errorResponse(error);
    c.var.log.error('unexpected_error', error);
    return errorResponse(
      new ApiError(500, 'internal', 'Something went wrong on our side. Please try again.'),
    );
  });

  return app;
}
