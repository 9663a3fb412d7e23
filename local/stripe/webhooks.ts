import { createHmac } from 'node:crypto';
import { day, hour, minute } from './billing/periods.ts';
import type { Merchant, Delivery } from './state/merchant.ts';

const retryDelays = [5, minute, 10 * minute, hour, 6 * hour, 17 * hour, day, day];
const mostAtOnce = 4;
const timeoutMs = 30_000;

export interface Webhooks {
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

export function createWebhooks(merchant: Merchant, url: () => string, secret: string): Webhooks {
  const holds = new Set<string>();
  const sending = new Map<string, Promise<void>>();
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

  function startDue(): void {
    for (const delivery of merchant.deliveries.all()) {
      const { lane, dueAt, payload } = delivery;
      if (sending.size >= mostAtOnce || closing.signal.aborted) return;
      if (sending.has(lane) || dueAt > merchant.now()) continue;
      if ([...holds].some((text) => payload.includes(text))) continue;
      sending.set(
        lane,
        send(delivery).finally(() => sending.delete(lane)),
      );
    }
  }

  async function flush(): Promise<void> {
    startDue();
    while (sending.size > 0) {
      await Promise.race(sending.values());
      startDue();
    }
  }

  return {
    flush,
    post,
    hold: (matching) => void holds.add(matching),
    release: (matching) => void holds.delete(matching),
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
