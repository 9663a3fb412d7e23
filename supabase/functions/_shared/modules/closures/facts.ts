import { z } from 'zod';
import type { ClosureRecord } from '../../contract/closures/closures.ts';
import { ApiError } from '../../platform/api-error.ts';
import { announcement, factsWithContacts, noticeOf } from '../pickups/index.ts';

const MOST_TRIES = 5;

/** As `private.closure_json` gives it: with the days first announced, even if it was undone. */
export const storedClosure = announcement.extend({
  affected: z.int(),
  undoneAt: z.string().nullable(),
  reopensOn: z.string(),
  canUndo: z.boolean(),
});
export type StoredClosure = z.infer<typeof storedClosure>;

export function recordOf(stored: StoredClosure): ClosureRecord {
  return { ...stored, ...noticeOf(stored) };
}

export const closureFacts = factsWithContacts.extend({
  revision: z.string(),
  workingDays: z.array(z.number()),
  /** Those that were asked for. */
  areas: announcement.shape.areas,
  stored: storedClosure.nullable(),
  mailboxes: z.array(z.object({ subscriptionId: z.string(), customerId: z.string() })),
});
export type ClosureFacts = z.infer<typeof closureFacts>;

/** Reads, checks and writes again if another closure was written in between. */
export async function inTurn<Result>(change: () => Promise<Result>, tries = 1): Promise<Result> {
  try {
    return await change();
  } catch (error) {
    const wasOvertaken = error instanceof ApiError && error.code === 'closures_changed';
    if (!wasOvertaken || tries === MOST_TRIES) throw error;
    return inTurn(change, tries + 1);
  }
}

export function requireAsShown(shown: string | null | undefined, now: string): void {
  if (!shown || shown === now) return;
  const message = 'The figures have changed, so nothing was done. Please look at them again.';
  throw new ApiError(409, 'figures_changed', message);
}
