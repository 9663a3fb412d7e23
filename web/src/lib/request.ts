import { urlOf, type Parts } from '@contract/endpoint-url.ts';
import type { Endpoint, RequestOf, ResultOf } from '@contract/endpoint.ts';
import { send } from './http.ts';

// Longer than any function takes, so that only a dead connection meets it.
const TIMEOUT_MS = 45_000;

function isRepeatable({ method, repeatable }: Endpoint, { body }: Parts): boolean {
  const isKeyed = body instanceof Object && 'onceKey' in body && Boolean(body.onceKey);
  return method === 'GET' || repeatable === true || isKeyed;
}

/** Calls an endpoint, with the token given or none. */
export function request<E extends Endpoint>(
  endpoint: E,
  parts: RequestOf<E> | Parts,
  token?: string,
): Promise<ResultOf<E>>;
export async function request(endpoint: Endpoint, parts: Parts, token?: string): Promise<unknown> {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  const init: RequestInit = { method: endpoint.method, headers };
  if (parts.body instanceof Blob) {
    init.body = parts.body;
  } else if (parts.body !== undefined) {
    init.body = JSON.stringify(parts.body);
    headers.set('Content-Type', 'application/json');
  }
  const carriesFile = endpoint.body === 'bytes' || endpoint.response === 'bytes';
  init.signal = AbortSignal.timeout(carriesFile ? 10 * TIMEOUT_MS : TIMEOUT_MS);

  const response = await send(urlOf(endpoint, parts), init, isRepeatable(endpoint, parts));
  if (endpoint.response === 'bytes') return response;
  const rows = endpoint.response.parse(await response.json());
  return endpoint.total ? { rows, total: Number(response.headers.get('X-Total-Count')) } : rows;
}
