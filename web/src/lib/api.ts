import type { Parts } from '@contract/endpoint-url.ts';
import type { Access, Endpoint, RequestOf, ResultOf } from '@contract/endpoint.ts';
import { request } from './request.ts';
import { customerSession, staffSession } from './session.ts';

/**
 * `call` picks the token by the endpoint's access. A `signed-in` endpoint takes either session's,
 * so call it through that session's `authorise`.
 */
export type Callable = Endpoint & { access: Exclude<Access, 'signed-in'> };

export type Arguments<E extends Endpoint> = keyof RequestOf<E> extends never ? [] : [RequestOf<E>];

/** Calls an endpoint with the token that its access needs, renewing that token if it has expired. */
export function call<E extends Callable>(endpoint: E, ...parts: Arguments<E>): Promise<ResultOf<E>>;
export function call(endpoint: Callable, parts: Parts = {}): Promise<unknown> {
  return callWith(endpoint, parts);
}

/** `call`, for code that is generic over endpoints and has checked the parts itself. */
export function callWith<E extends Callable>(endpoint: E, parts: Parts): Promise<ResultOf<E>> {
  if (endpoint.access === 'visitor') return request(endpoint, parts);
  const session = endpoint.access === 'customer' ? customerSession : staffSession;
  return session.authorise((token) => request(endpoint, parts, token));
}
