import { getFirstSteps, type FirstStep } from '@contract/imports/first-steps.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useFirstSteps(): UseQueryResult<FirstStep[]> {
  return useQuery({ queryKey: ['first-steps'], queryFn: () => call(getFirstSteps) });
}
