import { formatCount } from '@domain/format-count.ts';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Button } from './button.tsx';

export interface PagerProps {
  /** Tells it from another on the same page. */
  label?: string;
  offset: number;
  limit: number;
  total: number;
  onChange: (offset: number) => void;
}

export function Pager({ label = 'Pages', offset, limit, total, onChange }: PagerProps): ReactNode {
  const lastOffset = Math.max(0, Math.ceil(total / limit) - 1) * limit;
  // The last row of the last page may have just been deleted.
  useEffect(() => {
    if (offset > 0 && offset >= total) onChange(lastOffset);
  }, [offset, total, lastOffset, onChange]);

  if (total <= limit && offset === 0) return null;
  return (
    <nav aria-label={label} className="mt-4 flex flex-wrap items-center justify-between gap-3">
      <p role="status" className="text-sm text-ink-600 tabular-nums">
        {formatCount(offset + 1)}–{formatCount(Math.min(offset + limit, total))} of{' '}
        {formatCount(total)}
      </p>
      <div className="flex gap-2">
        <Button
          variant="secondary"
          size="sm"
          disabled={offset === 0}
          onClick={() => onChange(Math.max(0, offset - limit))}
        >
          <ChevronLeft /> Previous
        </Button>
        <Button
          variant="secondary"
          size="sm"
          disabled={offset + limit >= total}
          onClick={() => onChange(offset + limit)}
        >
          Next <ChevronRight />
        </Button>
      </div>
    </nav>
  );
}
