/** Netlify ends a proxied request at 26 s, with a page of its own. The rest is for the way there. */
export const REQUEST_LIMIT_MS = 24_000;

// Providers are given up on first, which leaves time to record that they failed.
const PROVIDERS_SHARE = 5 / 6;

/** The time that one request has. Every call that it makes goes through one of these two. */
export interface Deadline {
  /** For the database, Auth and Storage. */
  fetchSupabase: typeof fetch;
  /** For Stripe, Resend, Twilio and the site's host. */
  fetchProvider: typeof fetch;
  /** No provider is waited for any more, and the request should end. */
  isNear: () => boolean;
}

function fetchUntil(end: AbortSignal): typeof fetch {
  return (input, init) =>
    fetch(input, { ...init, signal: init?.signal ? AbortSignal.any([init.signal, end]) : end });
}

export function startDeadline(limitMs: number): Deadline {
  const near = AbortSignal.timeout(Math.round(limitMs * PROVIDERS_SHARE));
  return {
    fetchSupabase: fetchUntil(AbortSignal.timeout(limitMs)),
    fetchProvider: fetchUntil(near),
    isNear: () => near.aborted,
  };
}
