import { foldWords } from './fold-words.ts';
import { metresBetween, type Pin } from './pin.ts';

/** `order` rearranged as `driven`. A stop that was not driven stays behind the one that it followed. */
function asDriven(order: string[], driven: string[]): string[] {
  const runs = new Map(driven.map((id): [string, string[]] => [id, []]));
  const leading: string[] = [];
  let run = leading;
  for (const id of order) {
    run = runs.get(id) ?? run;
    run.push(id);
  }
  return [...leading, ...[...runs.values()].flat()];
}

/** Takes each day's stops in the order of their marks, oldest day first, so the latest has the last word. */
export function orderDriven(order: string[], days: string[][]): string[] {
  return days.reduce(asDriven, order);
}

interface Place {
  subscriptionId: string;
  estate: string | null;
  pin: Pin | null;
}

export interface Suggestion {
  side: 'before' | 'after';
  neighbourId: string;
  /** Null when it goes by the estate, for want of pins. */
  metres: number | null;
}

function besideNearest(pin: Pin, placed: Place[]): Suggestion | null {
  const pinned = placed.flatMap((stop) =>
    stop.pin ? { id: stop.subscriptionId, ...stop.pin } : [],
  );
  const distances = pinned.map((other) => metresBetween(pin, other));
  const metres = Math.min(...distances);
  const index = distances.indexOf(metres);
  const nearest = pinned[index];
  if (!nearest) return null;

  const detour = (other: Pin | undefined): number =>
    other ? metresBetween(pin, other) - metresBetween(nearest, other) : 0;
  const side = detour(pinned[index - 1]) < detour(pinned[index + 1]) ? 'before' : 'after';
  return { side, neighbourId: nearest.id, metres: Math.round(metres) };
}

/**
 * Where a new stop belongs among those in order. Straight lines mislead on these hills, so it is
 * only ever put beside its nearest neighbour, or else behind the last stop of its estate.
 */
export function suggestPlace({ pin, estate }: Place, placed: Place[]): Suggestion | null {
  const byPin = pin && besideNearest(pin, placed);
  if (byPin || !estate) return byPin;
  const last = placed.findLast((other) => foldWords(other.estate ?? '') === foldWords(estate));
  return last ? { side: 'after', neighbourId: last.subscriptionId, metres: null } : null;
}
