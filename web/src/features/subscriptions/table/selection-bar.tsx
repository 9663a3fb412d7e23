import { MOST_SELECTED, type TableFilter } from '@contract/subscriptions/table.ts';
import { formatCount } from '@domain/format-count.ts';
import type { ReactNode } from 'react';
import { Button } from '@/ui/button.tsx';
import { useMatchingIds } from './api/use-matching-ids.ts';

interface SelectionBarProps {
  count: number;
  filter: TableFilter;
  /** How many match the filter. */
  total: number;
  onSelect: (ids: string[]) => void;
  /** What can be done to the selection. */
  children: ReactNode;
}

export function SelectionBar({
  count,
  filter,
  total,
  onSelect,
  children,
}: SelectionBarProps): ReactNode {
  const matching = useMatchingIds();
  return (
    <section
      aria-label="Selection"
      className="sticky bottom-3 z-10 flex flex-wrap items-center gap-2 rounded-2xl border border-sea-200 bg-sea-50 px-4 py-2 shadow-card"
    >
      <p role="status" className="text-sm font-semibold text-sea-900">
        {formatCount(count)} selected
      </p>
      {count < total && total <= MOST_SELECTED && (
        <Button
          variant="quiet"
          size="sm"
          busy={matching.isPending}
          onClick={() => matching.mutate(filter, { onSuccess: (ids) => onSelect(ids) })}
        >
          Select All {formatCount(total)}
        </Button>
      )}
      <Button variant="quiet" size="sm" className="mr-auto" onClick={() => onSelect([])}>
        Clear
      </Button>
      {children}
    </section>
  );
}
