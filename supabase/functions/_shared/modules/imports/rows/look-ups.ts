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

/** What other haulers' books call a rhythm. "Bimonthly" is left out, since it means two things. */
const RHYTHM_WORDS: [RegExp, (plan: Plan) => boolean][] = [
  [
    /^(eow|e o w|bi ?weekly|fortnightly|every (other|2nd|second) week|every (2|two) (weeks|wks))$/,
    ({ everyWeeks }) => everyWeeks === 2,
  ],
  [
    /^(e4w|every (4|four) (weeks|wks)|every (4th|fourth) week)$/,
    ({ everyWeeks }) => everyWeeks === 4,
  ],
  [
    /^(on ?call|will ?call|on demand|on request|as needed|per pickup)$/,
    ({ pickupsPerWeek }) => pickupsPerWeek === 0,
  ],
];

/** The plan with the rhythm that these words name, if only one has it. */
function planByRhythm(plans: Plan[], words: string): Plan | undefined {
  const [, hasRhythm] = RHYTHM_WORDS.find(([pattern]) => pattern.test(words)) ?? [];
  const found = plans.filter((plan) => plan.isActive && hasRhythm?.(plan));
  return found.length === 1 ? found[0] : undefined;
}

/**
 * Reads "basic", "Basic Plan", "Basic + Premium" or "every other week". A plan that is no longer
 * offered counts too.
 */
export function planReader(plans: Plan[]): (typed: string) => Reading<Plan[]> {
  const activeLast = plans.toSorted((a, b) => Number(a.isActive) - Number(b.isActive));
  const byWords = new Map(activeLast.map((each) => [planWords(each.name), each]));
  const find = (typed: string, separators: RegExp[]): (Plan | undefined)[] => {
    const [separator, ...finer] = separators;
    const whole = byWords.get(planWords(typed)) ?? planByRhythm(plans, planWords(typed));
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
