import type { ServedArea } from '@contract/settings/areas.ts';

/** The choice of a visitor whose estate no area lists. */
export const UNLISTED = 'unlisted';

/** An estate as a form's value. With none, it is somewhere else in the area. */
export const placeValue = (areaId: string, estate = ''): string => `${areaId}/${estate}`;

/** Undefined for no choice, for `UNLISTED`, and for a kept one that is no longer served. */
export function findPlace(
  areas: ServedArea[],
  value: string,
): { area: ServedArea; estate: string } | undefined {
  return areas
    .flatMap((area) => ['', ...area.estates].map((estate) => ({ area, estate })))
    .find(({ area, estate }) => placeValue(area.id, estate) === value);
}
