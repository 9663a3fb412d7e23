import { readSource, type Source } from '../../domain/calendars/sources.ts';
import type { Reading } from '../../domain/reading.ts';
import { ApiError } from '../../platform/api-error.ts';
import { readBytes } from '../../platform/http/read-body.ts';

const MOST_BYTES = 1024 * 1024;
const MOST_REDIRECTS = 3;

export interface Reach {
  fetch: typeof fetch;
  /** Beginnings of addresses that may be fetched, beside the booking sites. */
  others: readonly string[];
  limitMs: number;
}

function refusalOf({ name }: Source, status: number): string {
  return [401, 403, 404, 410].includes(status)
    ? `${name} no longer knows that address. Copy it from there again.`
    : `${name} answered with an error (${status}).`;
}

async function follow(source: Source, reach: Reach, signal: AbortSignal): Promise<Reading<string>> {
  let { url } = source;
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects += 1) {
    const headers = { Accept: 'text/calendar, */*' };
    const response = await reach.fetch(url, { headers, redirect: 'manual', signal });
    if (response.ok)
      return { value: new TextDecoder().decode(await readBytes(response, MOST_BYTES)) };

    await response.body?.cancel();
    const location = response.status < 400 && response.headers.get('location');
    if (!location) return { problem: refusalOf(source, response.status) };
    const next = readSource(new URL(location, url).href, reach.others).value;
    if (!next)
      return { problem: 'That address leads on to a site that we do not read calendars from.' };
    url = next.url;
  }
  return { problem: 'That address leads on and on, and never to a calendar.' };
}

/** The text at a calendar's address. Every redirect is held to the same list of hosts. */
export async function download(source: Source, reach: Reach): Promise<Reading<string>> {
  const end = new AbortController();
  const timer = setTimeout(() => end.abort(), reach.limitMs);
  try {
    return await follow(source, reach, end.signal);
  } catch (error) {
    if (error instanceof ApiError)
      return { problem: 'The calendar is over 1 MB, which is too large to read.' };
    return {
      problem: `${source.name} ${end.signal.aborted ? 'took too long to answer' : 'could not be reached'}.`,
    };
  } finally {
    clearTimeout(timer);
    // Ends a download that was given up half way.
    end.abort();
  }
}
