import type { Area } from '../../../contract/settings/areas.ts';
import type { Plan } from '../../../contract/plans/plans.ts';
import { foldWords } from '../../../domain/fold-words.ts';
import type { Reading } from '../../../domain/reading.ts';

const planWords = (name: string): string => foldWords(name).replace(/ plan\b|^plan /, '');
const areaWords = (name: string): string =>
  foldWords(name)
    .replace(/^estate /, '')
    .replaceAll(' ', '');
const names = (things: (Plan | Area)[]): string =>
  things
    .filter(({ isActive }) => isActive)
    .map(({ name }) => name)
    .join(', ');

/** Reads "basic", "Basic Plan" or "Basic + Premium". A plan that is no longer offered counts too. */
export function planReader(plans: Plan[]): (typed: string) => Reading<Plan[]> {
  const activeLast = plans.toSorted((a, b) => Number(a.isActive) - Number(b.isActive));
  const byWords = new Map(activeLast.map((each) => [planWords(each.name), each]));
  const find = (typed: string, separators: RegExp[]): (Plan | undefined)[] => {
    const [separator, ...finer] = separators;
    const whole = byWords.get(planWords(typed));
    if (whole || !separator) return [whole];
    return typed.split(separator).flatMap((part) => find(part, finer));
  };
  return (typed) => {
    const found = find(typed, [/,/, /[;+/&|]| and /i]);
    return found.every((each) => each !== undefined)
      ? { value: [...new Set(found)] }
      : { problem: `No plan has that name. The plans are ${names(plans)}` };
  };
}

/** Reads an area's name, or that of an estate in it. */
export function areaReader(areas: Area[]): (typed: string) => Reading<Area> {
  const byWords = new Map([
    ...areas.flatMap((each) => each.estates.map((estate) => [areaWords(estate), each] as const)),
    ...areas.map((each) => [areaWords(each.name), each] as const),
  ]);
  return (typed) => {
    const value = byWords.get(areaWords(typed));
    return value ? { value } : { problem: `No area has that name. The areas are ${names(areas)}` };
  };
}

/** Finds the first estate or area that an address names: "6-4 Carolina" is in Coral Bay. */
export function areaFinder(areas: Area[]): (address: string) => Area | undefined {
  const places = areas
    .flatMap((area) =>
      [area.name, ...area.estates].map((name) => ({ area, words: ` ${foldWords(name)} ` })),
    )
    .sort((a, b) => b.words.length - a.words.length);
  return (address) => {
    const words = ` ${foldWords(address)} `;
    const named = places.filter((place) => words.includes(place.words));
    return named.sort((a, b) => words.indexOf(a.words) - words.indexOf(b.words))[0]?.area;
  };
}
