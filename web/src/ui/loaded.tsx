import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ApiError } from '@/lib/api-error.ts';
import { LoadFailed } from './load-failed.tsx';
import { SkeletonLines } from './skeleton.tsx';

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  skeleton?: ReactNode;
  /** Said when the load fails, in place of the server's reason. */
  failure?: string;
  children: (data: Data) => ReactNode;
}

/**
 * Shows a query as loading, failed or loaded. A failed refresh keeps the old data on screen, under
 * the offer to retry.
 */
export function Loaded<Data>({ query, skeleton, failure, children }: LoadedProps<Data>): ReactNode {
  if (query.isPending) {
    return (
      <div role="status" aria-label="Loading">
        {skeleton ?? <SkeletonLines />}
      </div>
    );
  }
  const reason = query.error instanceof ApiError ? query.error.reason : undefined;
  return (
    <>
      {query.isError && (
        <div className="col-span-full not-last:mb-4">
          <LoadFailed message={failure ?? reason} onRetry={query.refetch} busy={query.isFetching} />
        </div>
      )}
      {query.data !== undefined && children(query.data)}
    </>
  );
}
