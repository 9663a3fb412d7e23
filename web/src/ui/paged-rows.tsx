import { useState, type ReactNode } from 'react';
import { Pager } from './pager.tsx';
import { Rows } from './rows.tsx';

interface PagedRowsProps<Item> {
  label: string;
  items: Item[];
  limit?: number;
  children: (item: Item) => ReactNode;
}

/** A list that is all here, shown a page at a time. */
export function PagedRows<Item>({
  label,
  items,
  limit = 10,
  children,
}: PagedRowsProps<Item>): ReactNode {
  const [offset, setOffset] = useState(0);
  return (
    <>
      <Rows label={label}>{items.slice(offset, offset + limit).map(children)}</Rows>
      <Pager
        label={`Pages of ${label.toLowerCase()}`}
        offset={offset}
        limit={limit}
        total={items.length}
        onChange={setOffset}
      />
    </>
  );
}
