import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import compression from 'compression';

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

export function withCompression(listener: RequestListener): RequestListener {
  // oxlint-disable-next-line typescript/consistent-type-assertions -- the package is typed for Express, but uses only what Node's own server gives
  const compress = compression() as Middleware;
  return (request, response) => compress(request, response, () => listener(request, response));
}
