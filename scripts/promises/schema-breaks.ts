import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';

export type JsonSchema = z.core.JSONSchema.BaseSchema;
type Part = JsonSchema['items'];

/**
 * What a release's schema promised:
 * - `input`: all that it took is still taken, and no field is dropped.
 * - `stored`: all that it wrote is still read. A field that is no longer needed may be dropped.
 * - `answer`: each field is still given, with its type. Fields, and words of a list, may be added.
 */
export type Use = 'input' | 'stored' | 'answer';

const LOWER_LIMITS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const UPPER_LIMITS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];
const STRUCTURE = ['type', 'properties', 'required', 'items', 'additionalProperties'];
const NOTES = ['description', 'title', 'default', 'deprecated'];

const asSchema = (part: Part): JsonSchema =>
  typeof part === 'object' && !Array.isArray(part) ? part : {};

/** A nullable string is two alternatives. */
function alternatives(schema: JsonSchema): JsonSchema[] {
  if (Array.isArray(schema.type)) return schema.type.map((type) => ({ ...schema, type }));
  const { anyOf, oneOf, ...shared } = schema;
  const members = anyOf ?? oneOf;
  return members?.flatMap((member) => alternatives({ ...shared, ...asSchema(member) })) ?? [schema];
}

const isOfType = (value: JsonSchema, { type }: JsonSchema): boolean =>
  type === undefined || type === value.type || (type === 'number' && value.type === 'integer');

const shortest = (lists: string[][]): string[] | undefined =>
  lists.sort((a, b) => a.length - b.length)[0];

/** A keyword that is not understood here counts as narrower whenever it is new or has changed. */
function isNarrower(keyword: string, before: unknown, now: unknown): boolean {
  if (STRUCTURE.includes(keyword) || NOTES.includes(keyword)) return false;
  if (typeof before === 'number' && typeof now === 'number') {
    if (LOWER_LIMITS.includes(keyword)) return now > before;
    if (UPPER_LIMITS.includes(keyword)) return now < before;
  }
  return !isDeepStrictEqual(before, now);
}

function limitBreaks(released: JsonSchema, today: JsonSchema, use: Use, at: string): string[] {
  if (use === 'answer') {
    const isKept = released.format === undefined || released.format === today.format;
    return isKept ? [] : [`${at} is no longer a ${String(released.format)}`];
  }
  return Object.entries(today)
    .filter(([keyword, now]) => isNarrower(keyword, released[keyword], now))
    .map(([keyword, now]) => `${at} is narrowed by ${keyword} ${JSON.stringify(now)}`);
}

function fieldBreaks(released: JsonSchema, today: JsonSchema, use: Use, at: string): string[] {
  const [wasRequired, isRequired] = [released.required ?? [], today.required ?? []];
  const changed = Object.entries(released.properties ?? {}).flatMap(([name, before]) => {
    const now = today.properties?.[name];
    if (now === undefined) return use === 'stored' ? [] : [`${at}.${name} is removed`];
    if (use === 'answer' && wasRequired.includes(name) && !isRequired.includes(name)) {
      return [`${at}.${name} may now be left out`];
    }
    return schemaBreaks(asSchema(before), asSchema(now), use, `${at}.${name}`);
  });
  const demanded = use === 'answer' ? [] : isRequired.filter((name) => !wasRequired.includes(name));
  return [...changed, ...demanded.map((name) => `${at}.${name} is newly required`)];
}

function alternativeBreaks(
  released: JsonSchema,
  today: JsonSchema,
  use: Use,
  at: string,
): string[] {
  const members = (['items', 'additionalProperties'] as const)
    .filter((part) => released[part] ?? today[part])
    .flatMap((part) =>
      schemaBreaks(asSchema(released[part]), asSchema(today[part]), use, `${at}[]`),
    );
  return [
    ...limitBreaks(released, today, use, at),
    ...fieldBreaks(released, today, use, at),
    ...members,
  ];
}

/** Compared from both sides, since a union's member that lost a field can pass for a smaller one. */
function answerBreaks(released: JsonSchema, today: JsonSchema, at: string): string[] {
  const [before, now] = [alternatives(released), alternatives(today)];
  const closest = (expected: JsonSchema[], given: JsonSchema[]): string[] | undefined =>
    shortest(
      expected.flatMap((old) =>
        given
          .filter((each) => isOfType(each, old))
          .map((each) => alternativeBreaks(old, each, 'answer', at)),
      ),
    );
  const unexpected = now.flatMap(
    (given) => closest(before, [given]) ?? [`${at} may now be ${String(given.type ?? 'anything')}`],
  );
  const lost = before.flatMap((expected) => closest([expected], now) ?? []);
  return [...new Set([...unexpected, ...lost])];
}

function readerBreaks(released: JsonSchema, today: JsonSchema, use: Use, at: string): string[] {
  return alternatives(released).flatMap((sent) => {
    const values = sent.const === undefined ? sent.enum : [sent.const];
    if (values) {
      const reader = z.fromJSONSchema(today);
      const refused = values.filter((value) => !reader.safeParse(value).success);
      return refused.map((value) => `${at} no longer takes ${JSON.stringify(value)}`);
    }
    const takers = alternatives(today).filter((each) => isOfType(sent, each));
    const breaks = takers.map((each) => alternativeBreaks(sent, each, use, at));
    return shortest(breaks) ?? [`${at} no longer takes ${String(sent.type ?? 'everything')}`];
  });
}

/** How today's schema breaks the promise of a release's, in sentences that start with `at`. */
export function schemaBreaks(
  released: JsonSchema,
  today: JsonSchema,
  use: Use,
  at: string,
): string[] {
  return use === 'answer'
    ? answerBreaks(released, today, at)
    : readerBreaks(released, today, use, at);
}
