import type { Page } from '@contract/endpoint.ts';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { plural } from '@/lib/plural.ts';
import { AddressPager } from './address-pager.tsx';
import { EmptyState } from './empty-state.tsx';
import { Loaded } from './loaded.tsx';

interface SearchResultsProps<Item> {
  query: UseQueryResult<Page<Item[]>>;
  limit: number;
  /** What a row is, in the singular. */
  noun: string;
  /** Said when there are none. */
  empty: string;
  children: (rows: Item[]) => ReactNode;
}

/** A page of what a search found, under the count of it all. */
export function SearchResults<Item>({
  query,
  limit,
  noun,
  empty,
  children,
}: SearchResultsProps<Item>): ReactNode {
  return (
    <Loaded query={query}>
      {({ rows, total }) => (
        <div aria-busy={query.isPlaceholderData} className="space-y-3">
          <div role="status" className="text-sm text-ink-600">
            {total > 0 ? plural(total, noun) : <EmptyState>{empty}</EmptyState>}
          </div>
          {children(rows)}
          <AddressPager limit={limit} total={total} />
        </div>
      )}
    </Loaded>
  );
}
