import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { createSecureServer, type Http2ServerRequest, type Http2ServerResponse } from 'node:http2';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

export const ROUND_TRIP_MS = 400;
/** 1.6 Mbit/s, the download speed of Lighthouse's slow 4G. */
export const BYTES_PER_MS = 200;

const SLICE_BYTES = 4096;
const OF_ONE_HOP = /^(:|connection$|keep-alive$|transfer-encoding$)/;

export interface Exchange {
  path: string;
  /** What the browser wanted it for: its `Sec-Fetch-Dest`. */
  purpose: string;
  /** By `Date.now()`. */
  askedAt: number;
  answeredAt: number;
  bytes: number;
}

const passedOn = <Headers extends object>(headers: Headers) =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => !OF_ONE_HOP.test(name)));

/**
 * The site as a phone on a weak signal reaches it: over HTTP/2, as the real hosts serve it, with
 * each answer a round trip late, and all answers sharing one narrow link.
 */
export async function slowLink(siteUrl: string, certificate: { key: Buffer; cert: Buffer }) {
  const exchanges: Exchange[] = [];
  let busyUntil = 0;

  function carry(bytes: number) {
    busyUntil = Math.max(busyUntil, performance.now()) + bytes / BYTES_PER_MS;
    return sleep(busyUntil - performance.now());
  }

  async function relay(asked: Http2ServerRequest, answer: Http2ServerResponse) {
    const { url: path, method, headers } = asked;
    const purpose = String(headers['sec-fetch-dest']);
    const exchange = { path, purpose, askedAt: Date.now(), answeredAt: Infinity, bytes: 0 };
    exchanges.push(exchange);

    await sleep(ROUND_TRIP_MS / 2);
    const onward = asked.pipe(request(siteUrl + path, { method, headers: passedOn(headers) }));
    const [response]: IncomingMessage[] = await once(onward, 'response');
    const body = await buffer(response);
    await sleep(ROUND_TRIP_MS / 2);

    answer.writeHead(response.statusCode!, passedOn(response.headers));
    for (let at = 0; at < body.length && !answer.stream.destroyed; at += SLICE_BYTES) {
      const slice = body.subarray(at, at + SLICE_BYTES);
      await carry(slice.length);
      answer.write(slice);
    }
    Object.assign(exchange, { answeredAt: Date.now(), bytes: body.length });
    answer.end();
  }

  const server = createSecureServer(certificate, (asked, answer) => {
    relay(asked, answer).catch(() => answer.stream.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  return { url: `https://127.0.0.1:${port}`, exchanges, close: () => void server.close() };
}

export type SlowLink = Awaited<ReturnType<typeof slowLink>>;
