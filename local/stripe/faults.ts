import { EventEmitter, once } from 'node:events';
import { z } from 'zod';
import { hasAll } from './calls.ts';
import { Refusal } from './refusal.ts';
import { newId } from './state/merchant.ts';

export const faultRule = z.strictObject({
  /**
   * - `down`, `rate-limited`: 503 or 429, and nothing is done.
   * - `crash`: 500, nothing is done, and the idempotency key replays the 500.
   * - `hang`: nothing is done, and no answer comes.
   * - `lose-answer`: it is done, but the caller gets a gateway's 504.
   * - `stall-answer`: it is done, and the answer waits until the fault is mended.
   * - `act-late`: the connection breaks, and it is done only when the fault is mended.
   */
  kind: z.enum([
    'down',
    'rate-limited',
    'crash',
    'hang',
    'lose-answer',
    'stall-answer',
    'act-late',
  ]),
  /** Texts that must all be in `METHOD /path?query body`, so that tests can share a stack. */
  matching: z.array(z.string()).default([]),
  /** How many matching requests pass before the first is hit. */
  after: z.number().int().min(0).default(0),
  /** How many requests are hit. Left out: all, until the fault is mended. */
  times: z.number().int().min(1).optional(),
  /** False tells the SDK not to retry, so the caller sees the failure at once. */
  retry: z.boolean().default(true),
});

interface Fault {
  rule: z.output<typeof faultRule>;
  seen: number;
  hits: number;
  /** The first call that was hit, once Stripe has done with it whatever it will do. */
  reached?: string;
  mended: AbortController;
  late: (() => Promise<unknown>)[];
}

export interface Faults {
  add: (rule: Fault['rule']) => string;
  hits: (id: string) => number;
  /** Waits for the first hit, and gives that call. Null if the fault is mended first. */
  reached: (id: string) => Promise<string | null>;
  mend: (id: string) => Promise<void>;
  mendAll: () => Promise<unknown>;
  around: (
    request: Request,
    call: string,
    act: (crash: boolean) => Promise<Response>,
  ) => Promise<Response>;
}

function failure(status: number, { retry }: Fault['rule']): Response {
  const details = status === 429 ? { code: 'rate_limit' } : ({ type: 'api_error' } as const);
  return new Refusal('Stripe could not answer this request.', { status, ...details }).toResponse(
    retry ? {} : { 'stripe-should-retry': 'false' },
  );
}

async function stall(fault: Fault, request: Request): Promise<void> {
  const over = AbortSignal.any([fault.mended.signal, request.signal]);
  if (!over.aborted) await once(over, 'abort');
}

export function createFaults(): Faults {
  const faults = new Map<string, Fault>();

  const news = new EventEmitter().setMaxListeners(0);

  function faultFor(call: string): Fault | undefined {
    for (const fault of faults.values()) {
      const { matching, after, times = Infinity } = fault.rule;
      if (fault.hits >= times || !hasAll(call, matching)) continue;
      fault.seen += 1;
      if (fault.seen <= after) continue;
      fault.hits += 1;
      return fault;
    }
    return undefined;
  }

  async function mend(id: string): Promise<void> {
    const fault = faults.get(id);
    faults.delete(id);
    fault?.mended.abort();
    news.emit('change');
    for (const act of fault?.late ?? []) await act();
  }

  return {
    add(rule) {
      const id = newId('fault');
      faults.set(id, { rule, seen: 0, hits: 0, mended: new AbortController(), late: [] });
      return id;
    },
    hits: (id) => faults.get(id)?.hits ?? 0,
    async reached(id) {
      const fault = faults.get(id);
      while (fault && !fault.reached && faults.has(id)) await once(news, 'change');
      return fault?.reached ?? null;
    },
    mend,
    mendAll: () => Promise.all([...faults.keys()].map(mend)),
    async around(request, call, act) {
      const fault = faultFor(call);
      if (!fault) return act(false);
      const reach = <T>(outcome: T): T => {
        fault.reached ??= call;
        news.emit('change');
        return outcome;
      };
      switch (fault.rule.kind) {
        case 'down':
          return reach(failure(503, fault.rule));
        case 'rate-limited':
          return reach(failure(429, fault.rule));
        case 'crash':
          return reach(await act(true));
        case 'hang':
          await reach(stall(fault, request));
          return failure(504, fault.rule);
        case 'lose-answer':
          await act(false);
          return reach(failure(504, fault.rule));
        case 'act-late':
          fault.late.push(() => act(false));
          return reach(new Response('{"id":'));
        case 'stall-answer': {
          const answer = reach(await act(false));
          await stall(fault, request);
          return answer;
        }
      }
    },
  };
}
