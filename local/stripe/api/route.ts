import { z } from 'zod';
import type { Merchant, Resource } from '../state/merchant.ts';
import { listOf, type List } from '../state/objects.ts';
import { noSuch } from '../refusal.ts';
import { integer, parseParams, text } from './params.ts';

export interface Route {
  method: 'GET' | 'POST' | 'DELETE';
  path: string;
  /**
   * Checks the parameters and returns the work. Work that throws a refusal changes nothing;
   * work that returns one keeps its changes, as a declined payment does.
   */
  prepare: (params: unknown) => (merchant: Merchant, id: string) => object;
}

export function route<Shape extends z.ZodRawShape>(
  method: Route['method'],
  path: string,
  shape: Shape,
  work: (merchant: Merchant, params: z.output<z.ZodObject<Shape>>, id: string) => object,
): Route {
  const schema = z.strictObject(shape);
  return {
    method,
    path,
    prepare(params) {
      const parsed = parseParams(schema, params);
      return (merchant, id) => work(merchant, parsed, id);
    },
  };
}

export function retrieval<T extends { id: string }>(
  path: string,
  resource: (merchant: Merchant) => Resource<T>,
): Route {
  return route('GET', `${path}/:id`, {}, (merchant, _, id) => resource(merchant).get(id));
}

export const paging = {
  limit: integer.pipe(z.number().min(1).max(100)).default(10),
  starting_after: text.optional(),
};

export function pageOf<T extends { id: string }>(
  url: string,
  rows: T[],
  { limit, starting_after: after }: { limit: number; starting_after?: string },
  keep: (row: T) => boolean = () => true,
): List<T> {
  const start = after ? rows.findIndex((row) => row.id === after) + 1 : 0;
  if (after && start === 0) throw noSuch('object', after, 'starting_after');
  const rest = rows.slice(start).filter(keep);
  return listOf(url, rest.slice(0, limit), rest.length > limit);
}

/** The rows that have each of the given values. The first value given is looked up in an index. */
export function newestFirst<T extends { id: string }>(
  resource: Resource<T>,
  values: Partial<Record<keyof T, string>> = {},
): T[] {
  let rows: T[] | undefined;
  for (const field in values) {
    const value = values[field];
    if (value === undefined) continue;
    rows = rows?.filter((row) => row[field] === value) ?? resource.where(field, value);
  }
  return (rows ?? resource.all()).reverse();
}

/** A filter that was not given matches everything. */
export function matches<T>(wanted: T | undefined, actual: T | null | undefined): boolean {
  return wanted === undefined || wanted === actual;
}

export const createdRange = z
  .preprocess(
    (range) => (typeof range === 'string' ? { gte: range, lte: range } : range),
    z.strictObject({ gt: integer, gte: integer, lt: integer, lte: integer }).partial(),
  )
  .optional();

export function within(range: z.output<typeof createdRange>, instant: number): boolean {
  const { gt = -Infinity, gte = -Infinity, lt = Infinity, lte = Infinity } = range ?? {};
  return instant > gt && instant >= gte && instant < lt && instant <= lte;
}
