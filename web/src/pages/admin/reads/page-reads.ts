import type { Read } from '@/lib/read.ts';

interface Address {
  /** The path's `:id` and `:month`. Blank where it has none. */
  id: string;
  month: string;
  search: URLSearchParams;
  /** One value of `search`. */
  asked: (name: string) => string | undefined;
}

/**
 * By the router's path, all that a page's cards read as it opens, the most important first. What
 * the role may not read is left out afterwards.
 */
export type PageReads = Record<string, (address: Address) => (Read | false)[]>;
