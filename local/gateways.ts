import type { IncomingMessage, RequestListener } from 'node:http';
import { FUNCTION_NAMES } from './functions/deno.ts';
import { forward } from './functions/forward.ts';
import type { Runtime } from './functions/runtime.ts';
import { LOOPBACK } from './listen.ts';
import { TEST_ADDRESS_HEADER } from './test-address.ts';

function addressOf(request: IncomingMessage, trustsTestAddress: boolean): string {
  const claimed = trustsTestAddress && request.headers[TEST_ADDRESS_HEADER];
  return typeof claimed === 'string' ? claimed : (request.socket.remoteAddress ?? LOOPBACK);
}

/** A Supabase project's address: the functions, and behind them the Data API, Auth and Storage. */
export function supabaseGateway(runtime: Runtime, services: RequestListener): RequestListener {
  return (request, response) => {
    const [, path = '', wanted] = /^\/functions\/v1(\/([\w-]+).*)/.exec(request.url ?? '') ?? [];
    const name = FUNCTION_NAMES.find((known) => known === wanted);
    if (!name) {
      services(request, response);
      return;
    }
    const clientAddress = addressOf(request, false);
    forward(request, response, { port: runtime.portOf(name), path, clientAddress });
  };
}

export interface SiteParts {
  runtime: Runtime;
  /** Answers everything under `/_local`. */
  tools: RequestListener;
  pages: RequestListener;
}

/** The site's address: what its host does in production, and the local tools. */
export function siteGateway(parts: SiteParts, trustsTestAddress: boolean): RequestListener {
  return (request, response) => {
    const path = request.url ?? '/';
    if (/^\/api($|[/?])/.test(path)) {
      const clientAddress = addressOf(request, trustsTestAddress);
      forward(request, response, { port: parts.runtime.portOf('api'), path, clientAddress });
    } else if (path.startsWith('/_local/')) parts.tools(request, response);
    else parts.pages(request, response);
  };
}
