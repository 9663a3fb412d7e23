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
}

const keyOf = (limit: Limit, who: string): string => `${limit.name} ${who}`;

/** Counts one use by `who`, and throws a 429 if it is one too many. */
export async function takeAllowance({ system }: Context, limit: Limit, who: string): Promise<void> {
  const waitSeconds = await system.call(
    'take_allowance',
    { p_key: keyOf(limit, who), p_limit: limit.times, p_seconds: limit.minutes * 60 },
    z.int(),
  );
  if (waitSeconds === 0) return;
  const minutes = Math.ceil(waitSeconds / 60);
  const wait = minutes === 1 ? 'a minute' : `${minutes} minutes`;
  throw new RateLimitError(`${limit.refusal}. Please try again in ${wait}.`, waitSeconds);
}

export async function resetAllowance(
  { system }: Context,
  limit: Limit,
  who: string,
): Promise<void> {
  await system.call('reset_allowance', { p_key: keyOf(limit, who) }, nothing);
}
