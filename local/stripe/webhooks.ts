import { createHmac } from 'node:crypto';
import { day, hour, minute } from './billing/periods.ts';
import type { Merchant, Delivery } from './state/merchant.ts';

const retryDelays = [5, minute, 10 * minute, hour, 6 * hour, 17 * hour, day, day];
const mostAtOnce = 4;
const timeoutMs = 30_000;

export interface Webhooks {
  /** Starts on the events that are due, without waiting for them. */
  start: () => void;
  /** Resolves when every event that is due, and every event those cause, has been tried. */
  flush: () => Promise<void>;
  /** Signs and posts a payload once. Gives the answer's status, or 0 for no answer. */
  post: (payload: string) => Promise<number>;
  /** Keeps back events whose payload contains the text. */
  hold: (matching: string) => void;
  release: (matching: string) => void;
  /** Removes the waiting events that contain the text, oldest first: they are never sent. */
  take: (matching: string) => string[];
  close: () => Promise<void>;
}

function sendingDueAt({ held, dueAt }: Delivery): number | null {
  return held ? null : dueAt;
}

export function createWebhooks(merchant: Merchant, url: () => string, secret: string): Webhooks {
  const holds = new Set<string>();
  const sending = new Map<string, Promise<void>>();
  const waiting: (() => void)[] = [];
  const closing = new AbortController();

  async function post(payload: string): Promise<number> {
    // Signatures keep real time, as the receiver's check does.
    const time = Math.floor(Date.now() / 1000);
    const signature = createHmac('sha256', secret).update(`${time}.${payload}`).digest('hex');
    try {
      const response = await fetch(url(), {
        method: 'POST',
        headers: {
          'content-type': 'application/json; charset=utf-8',
          'stripe-signature': `t=${time},v1=${signature}`,
        },
        body: payload,
        redirect: 'manual',
        signal: AbortSignal.any([closing.signal, AbortSignal.timeout(timeoutMs)]),
      });
      await response.arrayBuffer();
      return response.status;
    } catch {
      return 0;
    }
  }

  async function send(delivery: Delivery): Promise<void> {
    const status = await post(delivery.payload);
    const delay = retryDelays[delivery.attempts];
    if ((status >= 200 && status < 300) || delay === undefined) {
      merchant.deliveries.remove(delivery.id);
    } else {
      const attempts = delivery.attempts + 1;
      merchant.deliveries.put({ ...delivery, attempts, dueAt: merchant.now() + delay });
    }
  }

  function start(): void {
    const held: Delivery[] = [];
    for (const { at, row: delivery } of merchant.deliveries.queue(sendingDueAt)) {
      const { lane, payload } = delivery;
      if (sending.size >= mostAtOnce || closing.signal.aborted || at > merchant.now()) break;
      if ([...holds].some((text) => payload.includes(text))) held.push(delivery);
      else if (!sending.has(lane))
        sending.set(
          lane,
          send(delivery).finally(() => finish(lane)),
        );
    }
    // Marked, so that a pile of held events is not read again for each new one.
    for (const delivery of held) merchant.deliveries.put({ ...delivery, held: true });
    if (sending.size === 0) for (const resolve of waiting.splice(0)) resolve();
  }

  function finish(lane: string): void {
    sending.delete(lane);
    start();
  }

  function unmarkHeld(): void {
    for (const delivery of merchant.deliveries.all()) {
      if (delivery.held) merchant.deliveries.put({ ...delivery, held: false });
    }
  }

  // A hold lasts only as long as the process.
  unmarkHeld();

  return {
    start,
    flush: () =>
      new Promise((resolve) => {
        waiting.push(resolve);
        start();
      }),
    post,
    hold: (matching) => void holds.add(matching),
    release(matching) {
      holds.delete(matching);
      unmarkHeld();
    },
    take: (matching) =>
      merchant.atomically(() => {
        const taken = merchant.deliveries.all().filter(({ payload }) => payload.includes(matching));
        for (const { id } of taken) merchant.deliveries.remove(id);
        return taken.map(({ payload }) => payload);
      }),
    async close() {
      closing.abort();
      await Promise.all(sending.values());
    },
  };
}
