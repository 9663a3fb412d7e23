import { getOperations } from '@contract/reports/dashboard.ts';
import type { ResultOf } from '@contract/endpoint.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function useOperations(): UseQueryResult<ResultOf<typeof getOperations>> {
  return useQuery(readOf(getOperations));
}
