function readJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

function textEntries(value: unknown): Record<string, string> {
  if (typeof value !== 'object' || value === null) return {};
  const entries: [string, unknown][] = Object.entries(value);
  return Object.fromEntries(
    entries.filter((entry): entry is [string, string] => typeof entry[1] === 'string'),
  );
}

/** Supabase stopped the function for want of processor time, with all that it was answering. */
export const CUT_OFF = 546;

// Supabase's own message speaks to a developer, and the site's host sends a page.
const INTERRUPTIONS = [CUT_OFF, 504];
const INTERRUPTED =
  'Our server was interrupted. If you were saving something, check whether it was saved, then try again.';

/** An answer that is no success. Read without zod, which the home page does not load. */
export class ApiError extends Error {
  readonly status: number;
  /** The body's `message`, fit to show. A proxy's error page has none. */
  readonly reason: string | undefined;
  readonly code: string | undefined;
  readonly fields: Record<string, string>;
  readonly body: unknown;

  constructor({ status, statusText }: Pick<Response, 'status' | 'statusText'>, text: string) {
    super(`${status}: ${text || statusText}`);
    const body = readJson(text);
    const { message, code } = textEntries(body);
    this.status = status;
    this.reason = INTERRUPTIONS.includes(status) ? INTERRUPTED : message;
    this.code = code;
    this.body = body;
    this.fields = body instanceof Object && 'fields' in body ? textEntries(body.fields) : {};
  }
}

export function hasStatus(error: unknown, status: number): error is ApiError {
  return error instanceof ApiError && error.status === status;
}

export function hasCode(error: unknown, code: string): error is ApiError {
  return error instanceof ApiError && error.code === code;
}

/** What to tell a person: the server's own words, or `fallback` when it had none. */
export function messageOf(
  error: unknown,
  fallback = 'We could not reach the server. Check your connection and try again.',
): string {
  return (error instanceof ApiError ? error.reason : undefined) ?? fallback;
}
