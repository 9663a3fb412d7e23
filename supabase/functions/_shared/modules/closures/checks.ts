import { formatDate } from '../../domain/format-date.ts';
import { addDays, type IslandDate } from '../../domain/island-date.ts';
import { covers, dayInstead, includes, type Closure } from '../../domain/schedule/closure.ts';
import { todayOf } from '../../domain/schedule/timeline.ts';
import { ApiError, fieldError } from '../../platform/api-error.ts';
import type { ClosureFacts, StoredClosure } from './facts.ts';

const FURTHEST_AHEAD_DAYS = 730;

const isClosed = (others: Closure[], date: IslandDate, { areaIds }: Closure): boolean =>
  others.some(
    (other) => includes(other, date) && (areaIds?.some((id) => covers(other, id)) ?? true),
  );

export function checkClosure(closure: Closure, known: ClosureFacts): void {
  const { from, to, moveTo, slideDays } = closure;
  const today = todayOf(known);
  if (from < today && from !== known.stored?.from) {
    throw fieldError('from', 'A day that has passed cannot be closed.');
  }
  if (from > addDays(today, FURTHEST_AHEAD_DAYS)) {
    throw fieldError('from', 'A closure starts within two years.');
  }

  const others = known.closures.filter(({ id }) => id !== closure.id);
  if (moveTo && moveTo < today) throw fieldError('moveTo', 'That day has passed.');
  if (moveTo && moveTo !== known.stored?.moveTo && isClosed(others, moveTo, closure)) {
    throw fieldError('moveTo', 'That day is closed too. Choose another.');
  }

  const slidesTo = slideDays && dayInstead(closure, to);
  const notSliding = others.filter((other) => !other.slideDays);
  if (slidesTo && isClosed(notSliding, slidesTo, closure)) {
    const day = formatDate(slidesTo, 'day');
    throw fieldError('action', `${day} is closed too, so nothing can slide onto it.`);
  }
}

export function tooLate(
  message = 'That closure is over, or its pickups were already made early.',
): ApiError {
  return new ApiError(409, 'too_late', message);
}

/** An edit leaves alone what has already happened. */
export function checkEdit(closure: Closure, stored: StoredClosure, today: IslandDate): void {
  if (stored.undoneAt) throw tooLate('That closure was undone.');
  if (!stored.canUndo) throw tooLate();
  if (stored.moveTo && stored.moveTo < stored.reopensOn && closure.moveTo !== stored.moveTo) {
    throw fieldError('moveTo', 'The pickups have already been made on that day.');
  }
  if (stored.from >= stored.reopensOn) return;

  const kept = {
    from: closure.from === stored.from,
    areaIds: String(closure.areaIds) === String(stored.areaIds),
    action: !closure.moveTo === !stored.moveTo && !closure.slideDays === !stored.slideDays,
    creditCents: closure.creditCents === stored.creditCents || stored.from === today,
  };
  const [changed] = Object.entries(kept).find(([, isKept]) => !isKept) ?? [];
  if (changed) {
    throw fieldError(changed, 'The closure has begun. Undo it, and close the other days afresh.');
  }
  if (closure.to < addDays(stored.reopensOn, -1)) {
    throw fieldError('to', 'Days that have passed stay closed.');
  }
}
