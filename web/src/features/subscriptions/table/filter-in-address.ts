import { tableFilter, type TableFilter } from '@contract/subscriptions/table.ts';

/** What the address asks for. A value that means nothing is left out, and the rest stands. */
export function filterIn(params: URLSearchParams): TableFilter {
  const good = [...params].filter(
    ([name, value]) => tableFilter.safeParse({ [name]: value }).success,
  );
  return tableFilter.parse(Object.fromEntries(good));
}
