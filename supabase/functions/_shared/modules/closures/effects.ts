import { z } from 'zod';
import type { ClosureForm } from '../../contract/closures/closures.ts';
import { addDays, type IslandDate } from '../../domain/island-date.ts';
import { changesFor, movesFor, type Change, type Move } from '../../domain/schedule/changes.ts';
import { includes, type Closure } from '../../domain/schedule/closure.ts';
import { todayOf, type Facts } from '../../domain/schedule/timeline.ts';
import { fieldError } from '../../platform/api-error.ts';
import type { Database } from '../../platform/database.ts';
import { factsWithContacts, joined, type Contact } from '../pickups/index.ts';

export interface Effects {
  affected: (Change & Contact)[];
  moves: Move[];
  /** How many people are mailed. */
  mails: number;
}

const closureFacts = factsWithContacts.extend({
  mailboxes: z.array(z.object({ subscriptionId: z.string(), customerId: z.string() })),
});

type Draft = Omit<Closure, 'id' | 'createdAt'>;

const FURTHEST_AHEAD_DAYS = 730;

export function draftOf({ from, to, action, moveTo, areaIds, creditCents }: ClosureForm): Draft {
  return {
    from,
    to,
    moveTo: action === 'move' ? (moveTo ?? null) : null,
    areaIds: areaIds?.length ? [...new Set(areaIds)].sort() : null,
    creditCents: creditCents ?? 0,
  };
}

function isClosed(known: Facts, date: IslandDate, areaIds: string[] | null): boolean {
  return known.closures
    .filter((closure) => includes(closure, date))
    .some((closure) => !areaIds || areaIds.some((id) => closure.areaIds?.includes(id) ?? true));
}

function check({ from, moveTo, areaIds }: Draft, known: Facts): void {
  const today = todayOf(known);
  if (from < today) throw fieldError('from', 'A day that has passed cannot be closed.');
  if (from > addDays(today, FURTHEST_AHEAD_DAYS)) {
    throw fieldError('from', 'A closure starts within two years.');
  }
  if (moveTo && moveTo < today) throw fieldError('moveTo', 'That day has passed.');
  if (moveTo && isClosed(known, moveTo, areaIds)) {
    throw fieldError('moveTo', 'That day is closed too. Choose another.');
  }
}

function effectsOf(
  known: z.infer<typeof closureFacts>,
  closure: Closure,
  closures: Closure[],
): Effects {
  const affected = joined(changesFor(known, closure, closures), known.contacts);
  const mailed = joined(known.mailboxes, affected);
  return {
    affected,
    mails: new Set(mailed.map(({ customerId }) => customerId)).size,
    moves: movesFor(known, closures),
  };
}

export async function effectsOfClosing(db: Database, draft: Draft): Promise<Effects> {
  const known = await db.call('get_closure_facts', { p_area_ids: draft.areaIds }, closureFacts);
  check(draft, known);
  const closure = { ...draft, id: 'draft', createdAt: known.now };
  return effectsOf(known, closure, [...known.closures, closure]);
}

export async function effectsOfUndoing(db: Database, id: string): Promise<Effects> {
  const known = await db.call('get_closure_facts', { p_area_ids: null }, closureFacts);
  const closure = known.closures.find((each) => each.id === id);
  if (!closure) return { affected: [], moves: [], mails: 0 };
  const pastDays = { ...closure, to: addDays(todayOf(known), -1) };
  const closures = known.closures.map((each) => (each === closure ? pastDays : each));
  return effectsOf(known, closure, closures);
}
