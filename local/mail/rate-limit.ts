import type { MiddlewareHandler } from 'hono';

/** Counts the calls of the last second, and says what is left in Resend's headers. */
export function createRateLimit(perSecond = 1000, refusal: () => Response): MiddlewareHandler {
  let calls: number[] = [];
  return async (c, next) => {
    calls = calls.filter((at) => at > Date.now() - 1000);
    if (calls.length >= perSecond) return refusal();
    const remaining = perSecond - calls.push(Date.now());
    await next();
    c.header('ratelimit-limit', String(perSecond));
    c.header('ratelimit-remaining', String(remaining));
    c.header('ratelimit-reset', '1');
    return undefined;
  };
}
