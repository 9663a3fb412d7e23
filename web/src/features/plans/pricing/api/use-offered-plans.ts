import type { UseQueryResult } from '@tanstack/react-query';
import type { Plan } from '@contract/plans/plans.ts';
import { usePublicRead } from '@/lib/use-public-read.ts';

export function useOfferedPlans(): UseQueryResult<Plan[]> {
  return usePublicRead('/api/pricing-plans');
}
