import { listWeeks, type WeekChoice } from '@contract/routes/weeks.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function useWeeks(id: string): UseQueryResult<WeekChoice[]> {
  return useQuery({
    ...readOf(listWeeks, { params: { id } }),
    gcTime: 0,
  });
}
