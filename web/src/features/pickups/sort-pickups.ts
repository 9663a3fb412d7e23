import type { Pickup } from '@contract/pickups/pickups.ts';
import type { IslandDate } from '@domain/island-date.ts';

/**
 * Splits pickups into coming and past, each with the nearest first. Today's is past once the driver
 * has marked it.
 */
export function sortPickups(
  pickups: Pickup[],
  today: IslandDate,
): { coming: Pickup[]; past: Pickup[] } {
  const isComing = ({ date, recordedAt }: Pickup): boolean => date >= today && recordedAt === null;
  return {
    coming: pickups.filter(isComing),
    past: pickups.filter((pickup) => !isComing(pickup)).reverse(),
  };
}
