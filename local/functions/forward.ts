import { request as send, type IncomingMessage, type ServerResponse } from 'node:http';
import { LOOPBACK } from '../listen.ts';
import { messageOf, Refusal } from '../refusal.ts';

/** Set by the gateway over whatever the caller sent, as the site's host does in production. */
export const CLIENT_IP_HEADER = 'x-client-ip';

export interface Destination {
  port: Promise<number>;
  path: string;
  clientAddress: string;
  /** Called in place of passing the answer on. */
  loseAnswer?: () => void;
}

function fail(response: ServerResponse, error: unknown): void {
  if (error instanceof Refusal) console.error(error.message);
  if (response.headersSent) return;
  const body = { message: `The function did not answer: ${messageOf(error)}`, code: 'bad_gateway' };
  response.writeHead(502, { 'Content-Type': 'application/json' }).end(JSON.stringify(body));
}

export function forward(
  request: IncomingMessage,
  response: ServerResponse,
  { port, path, clientAddress, loseAnswer }: Destination,
): void {
  const headers = { ...request.headers, [CLIENT_IP_HEADER]: clientAddress };
  port
    .then((port) => {
      const onward = send({ host: LOOPBACK, port, path, method: request.method, headers });
      onward.on('error', (error) => fail(response, error));
      onward.on('response', (answer) => {
        if (response.destroyed) return void answer.destroy();
        if (loseAnswer) return void answer.resume().on('end', loseAnswer);
        delete answer.headers.connection;
        response.writeHead(answer.statusCode ?? 502, answer.headers);
        // A `pipeline` does the same, and builds an abort error at the end of every answer.
        response.on('close', () => answer.destroy());
        answer.on('error', () => response.destroy()).pipe(response);
      });
      // A function may refuse a body unread. The caller hears of it only once it has sent it all.
      onward.on('close', () => request.unpipe().resume());
      request.on('error', () => onward.destroy()).pipe(onward);
    })
    .catch((error: unknown) => fail(response, error));
}
