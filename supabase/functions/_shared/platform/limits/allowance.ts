import { z } from 'zod';
import { RateLimitError } from '../api-error.ts';
import type { Context } from '../context.ts';
import { nothing } from '../database.ts';

export interface Limit {
  name: string;
  times: number;
  minutes: number;
  /** Opens the refusal: "Too many reviews". */
  refusal: string;
  /** Ends it, where there is something better to do than wait. */
  advice?: string;
}

const keyOf = (limit: Limit, who: string): string => `${limit.name} ${who}`;

/** Counts one use by `who`. Gives 0 if it is allowed, or else the seconds to wait. */
export function countUse({ system }: Context, limit: Limit, who: string): Promise<number> {
  return system.call(
    'take_allowance',
    { p_key: keyOf(limit, who), p_limit: limit.times, p_seconds: limit.minutes * 60 },
    z.int(),
  );
}

export function overLimit(limit: Limit, waitSeconds: number): RateLimitError {
  const minutes = Math.ceil(waitSeconds / 60);
  const wait = minutes === 1 ? 'a minute' : `${minutes} minutes`;
  const advice = limit.advice ?? `Please try again in ${wait}`;
  return new RateLimitError(`${limit.refusal}. ${advice}.`, waitSeconds);
}

/** Counts one use by `who`, and throws a 429 if it is one too many. */
export async function takeAllowance(context: Context, limit: Limit, who: string): Promise<void> {
  const waitSeconds = await countUse(context, limit, who);
  if (waitSeconds > 0) throw overLimit(limit, waitSeconds);
}

export async function resetAllowance(
  { system }: Context,
  limit: Limit,
  who: string,
): Promise<void> {
  await system.call('reset_allowance', { p_key: keyOf(limit, who) }, nothing);
}
