import type { Page } from '@contract/endpoint.ts';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { EmptyState } from './empty-state.tsx';
import { Loaded } from './loaded.tsx';
import { Pager, type PagerProps } from './pager.tsx';
import { Rows } from './rows.tsx';

interface PagedListProps<Item> extends Omit<PagerProps, 'label' | 'total'> {
  query: UseQueryResult<Page<Item[]>>;
  /** What the rows are, in the plural, which names the pager. */
  label: string;
  /** Said when there are none. */
  empty?: string;
  children: (item: Item) => ReactNode;
}

/** A list that the server gives a page at a time. */
export function PagedList<Item>({
  query,
  label,
  empty,
  children,
  ...pager
}: PagedListProps<Item>): ReactNode {
  return (
    <Loaded query={query}>
      {({ rows, total }) => (
        <>
          {total === 0 && empty && <EmptyState>{empty}</EmptyState>}
          <Rows>{rows.map(children)}</Rows>
          <Pager {...pager} label={`Pages of ${label.toLowerCase()}`} total={total} />
        </>
      )}
    </Loaded>
  );
}
