import { useIsFetching, type Query } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { freshFor } from '@/lib/freshness.ts';
import { Spinner } from './spinner.tsx';

/** From before a change, or no longer fresh. A page's routine refresh is neither. */
function isOutOfDate({ state: { data, dataUpdatedAt, isInvalidated } }: Query): boolean {
  if (data === undefined) return false;
  return isInvalidated || Date.now() - dataUpdatedAt >= freshFor(dataUpdatedAt);
}

/** A page shows what it last read at once. While some of that is out of date, this says so. */
export function RefreshingNote(): ReactNode {
  const outOfDate = useIsFetching({ type: 'active', predicate: isOutOfDate });
  if (outOfDate === 0) return null;
  return (
    <p className="pointer-events-none fixed top-3 left-1/2 z-30 flex -translate-x-1/2 items-center gap-2 rounded-full bg-sun-300 px-4 py-1.5 text-sm font-semibold whitespace-nowrap text-ink-900 shadow-lg transition-[visibility] transition-discrete delay-200 duration-0 starting:invisible print:hidden">
      <Spinner />
      Bringing this page up to date…
    </p>
  );
}
