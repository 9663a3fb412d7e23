import { getFirstSteps, type FirstStep } from '@contract/imports/first-steps.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function useFirstSteps(): UseQueryResult<FirstStep[]> {
  return useQuery(readOf(getFirstSteps));
}
