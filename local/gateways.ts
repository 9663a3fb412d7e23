import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { FUNCTION_NAMES } from './functions/deno.ts';
import { forward, type Destination } from './functions/forward.ts';
import type { Runtime } from './functions/runtime.ts';
import { LOOPBACK } from './listen.ts';
import { answerWithFault, type SupabaseFaults } from './supabase/faults.ts';
import { TEST_ADDRESS_HEADER } from './test-address.ts';

function addressOf(request: IncomingMessage, trustsTestAddress: boolean): string {
  const claimed = trustsTestAddress && request.headers[TEST_ADDRESS_HEADER];
  return typeof claimed === 'string' ? claimed : (request.socket.remoteAddress ?? LOOPBACK);
}

function callFunction(
  request: IncomingMessage,
  response: ServerResponse,
  faults: SupabaseFaults,
  destination: Destination,
): void {
  const fault = faults.take(request);
  if (fault && !fault.afterWork) {
    answerWithFault(response, fault);
    return;
  }
  const loseAnswer = fault && (() => answerWithFault(response, fault));
  forward(request, response, { ...destination, loseAnswer });
}

/** A Supabase project's address: the functions, and behind them the Data API, Auth and Storage. */
export function supabaseGateway(
  runtime: Runtime,
  services: RequestListener,
  faults: SupabaseFaults,
): RequestListener {
  return (request, response) => {
    const [, path = '', wanted] = /^\/functions\/v1(\/([\w-]+).*)/.exec(request.url ?? '') ?? [];
    const name = FUNCTION_NAMES.find((known) => known === wanted);
    if (!name) {
      const fault = faults.take(request);
      if (fault) answerWithFault(response, fault);
      else services(request, response);
      return;
    }
    const clientAddress = addressOf(request, false);
    callFunction(request, response, faults, { port: runtime.portOf(name), path, clientAddress });
  };
}

export interface SiteParts {
  runtime: Runtime;
  faults: SupabaseFaults;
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
      callFunction(request, response, parts.faults, {
        port: parts.runtime.portOf('api'),
        path,
        clientAddress,
      });
    } else if (path.startsWith('/_local/')) parts.tools(request, response);
    else parts.pages(request, response);
  };
}
