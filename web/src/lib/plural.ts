import { formatCount } from '@domain/format-count.ts';

/** "1 review", "1,200 reviews". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}
