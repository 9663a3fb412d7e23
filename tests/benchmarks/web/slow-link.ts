import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { createSecureServer, type Http2ServerRequest, type Http2ServerResponse } from 'node:http2';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';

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
 * The place in the queue that the browser asks for (RFC 9218): by urgency, and then in the order of
 * asking. With `PRIORITIES=ignored` all answers take turns, as on a host that does not follow it.
 */
function rankOf({ headers, stream }: Http2ServerRequest) {
  if (process.env.PRIORITIES === 'ignored') return 0;
  const urgency = Number(/u=(\d)/.exec(String(headers.priority))?.[1] ?? 3);
  return urgency * 2 ** 31 + stream.id!;
}

/** Carries one slice at a time, the lowest rank first. */
function narrowLink() {
  const waiting: { bytes: number; rank: number; arrive: () => void }[] = [];
  let isBusy = false;

  async function run() {
    isBusy = true;
    let freeAt = performance.now();
    while (waiting.length > 0) {
      const [{ bytes, arrive }] = waiting.sort((a, b) => a.rank - b.rank).splice(0, 1);
      freeAt += bytes / BYTES_PER_MS;
      await sleep(freeAt - performance.now());
      arrive();
      // Lets its answer put the next slice in the queue.
      await setImmediate();
    }
    isBusy = false;
  }

  return (bytes: number, rank: number) =>
    new Promise<void>((arrive) => {
      waiting.push({ bytes, rank, arrive });
      if (!isBusy) void run();
    });
}

/**
 * The site as a phone on a weak signal reaches it: over HTTP/2, as the real hosts serve it, with
 * each answer a round trip late, and all answers sharing one narrow link.
 */
export async function slowLink(siteUrl: string, certificate: { key: Buffer; cert: Buffer }) {
  const exchanges: Exchange[] = [];
  const carry = narrowLink();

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
      await carry(slice.length, rankOf(asked));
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
