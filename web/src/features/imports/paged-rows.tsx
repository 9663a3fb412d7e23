import { useState, type ReactNode } from 'react';
import { Pager } from '@/ui/pager.tsx';
import { Rows } from '@/ui/rows.tsx';

interface PagedRowsProps<Item> {
  label: string;
  items: Item[];
  children: (item: Item) => ReactNode;
}

const LIMIT = 10;

export function PagedRows<Item>({ label, items, children }: PagedRowsProps<Item>): ReactNode {
  const [offset, setOffset] = useState(0);
  return (
    <>
      <Rows label={label}>{items.slice(offset, offset + LIMIT).map(children)}</Rows>
      <Pager
        label={`Pages of ${label.toLowerCase()}`}
        offset={offset}
        limit={LIMIT}
        total={items.length}
        onChange={setOffset}
      />
    </>
  );
}
