import { listAllPlans, type Plan } from '@contract/plans/plans.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useAllPlans(): UseQueryResult<Plan[]> {
  return useQuery({ queryKey: [listAllPlans.path], queryFn: () => call(listAllPlans) });
}
