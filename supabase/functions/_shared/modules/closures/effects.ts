import type { ClosureForm, ClosurePreview } from '../../contract/closures/closures.ts';
import { addDays, earliest, latest, type IslandDate } from '../../domain/island-date.ts';
import { changesFor, movesFor, type Change, type Move } from '../../domain/schedule/changes.ts';
import { spanOf, type Closure } from '../../domain/schedule/closure.ts';
import type { Announcement } from '../../domain/schedule/notices.ts';
import { todayOf } from '../../domain/schedule/timeline.ts';
import { joined, type Contact } from '../pickups/index.ts';
import { checkClosure, checkEdit, tooLate } from './checks.ts';
import type { ClosureFacts, StoredClosure } from './facts.ts';

export interface Effects {
  affected: (Change & Contact)[];
  moves: Move[];
}

export function areaIdsOf({ areaIds }: Pick<ClosureForm, 'areaIds'>): string[] | null {
  return areaIds?.length ? [...new Set(areaIds)].sort() : null;
}

/** The closure that the form describes, checked against the others and against the stored one. */
export function draftOf(form: ClosureForm, known: ClosureFacts): Announcement {
  const { from, to, action, moveTo, creditCents, message } = form;
  const { stored } = known;
  const draft = {
    id: stored?.id ?? 'draft',
    createdAt: stored?.createdAt ?? known.now,
    from,
    to: to ?? from,
    moveTo: action === 'move' ? (moveTo ?? null) : null,
    slideDays: action === 'slide' ? (stored?.slideDays ?? known.workingDays) : null,
    areaIds: areaIdsOf(form),
    areas: known.areas,
    creditCents: creditCents ?? 0,
    message,
  };
  if (stored) checkEdit(draft, stored, todayOf(known));
  checkClosure(draft, known);
  return draft;
}

function reachOfBoth(one: Closure, other: Closure): Closure {
  const [a, b] = [spanOf(one), spanOf(other)];
  return { ...one, from: earliest(a.from, b.from), to: latest(a.to, b.to) };
}

/** What putting `closure` in the place of the stored one, or beside the others, changes. */
export function effectsOf(known: ClosureFacts, closure: Closure): Effects {
  const closures = [...known.closures.filter(({ id }) => id !== closure.id), closure];
  const changes = changesFor(known, reachOfBoth(closure, known.stored ?? closure), closures);
  return { affected: joined(changes, known.contacts), moves: movesFor(known, closures) };
}

/**
 * For the notice of an edit: all that the closure now does to those whose stops it changes. They may
 * never have had the first notice, which this one overtakes.
 */
export function inFull(
  known: ClosureFacts,
  closure: Closure,
  { affected }: Effects,
): { affected: Effects['affected']; total: number } {
  const without = {
    ...known,
    stored: null,
    closures: known.closures.filter(({ id }) => id !== closure.id),
  };
  const whole = effectsOf(without, closure).affected;
  const byId = new Map(whole.map((each) => [each.subscriptionId, each]));
  return {
    total: whole.length,
    affected: affected.map((change) => {
      const {
        dropped = [],
        added = [],
        creditCents = 0,
        nextPickup = null,
      } = byId.get(change.subscriptionId) ?? {};
      const coming = [...new Set([...added, ...change.added])].sort();
      return { ...change, dropped, added: coming, nextPickup, creditCents };
    }),
  };
}

/** What is left of a closure once it is undone. */
export function undone(stored: StoredClosure, reopensOn: IslandDate): Closure {
  if (!stored.canUndo) throw tooLate();
  if (earliest(stored.to, stored.moveTo) < reopensOn) {
    throw tooLate(
      stored.to < reopensOn
        ? 'It is past noon on its last day. Reopen today too, if the truck is still going out.'
        : 'Its pickups were already made early.',
    );
  }
  return { ...stored, to: addDays(reopensOn, -1) };
}

export function previewOf(
  known: ClosureFacts,
  { affected }: Effects,
  headline: string,
): Omit<ClosurePreview, 'ways'> {
  const creditCents = affected.reduce((sum, each) => sum + each.creditCents, 0);
  const days = affected.reduce((sum, { dropped, added }) => sum + dropped.length + added.length, 0);
  return {
    shown: [affected.length, days, creditCents].join('_'),
    headline,
    affected,
    mails: new Set(joined(known.mailboxes, affected).map(({ customerId }) => customerId)).size,
    creditCents,
  };
}
