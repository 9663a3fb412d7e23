import { listAllPlans, type Plan } from '@contract/plans/plans.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function useAllPlans(): UseQueryResult<Plan[]> {
  return useQuery(readOf(listAllPlans));
}
