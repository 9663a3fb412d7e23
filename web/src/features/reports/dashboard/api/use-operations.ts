import { getOperations } from '@contract/reports/dashboard.ts';
import type { ResultOf } from '@contract/endpoint.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useOperations(): UseQueryResult<ResultOf<typeof getOperations>> {
  return useQuery({ queryKey: [getOperations.path], queryFn: () => call(getOperations) });
}
