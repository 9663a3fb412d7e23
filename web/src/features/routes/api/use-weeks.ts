import { listWeeks, type WeekChoice } from '@contract/routes/weeks.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useWeeks(id: string): UseQueryResult<WeekChoice[]> {
  return useQuery({
    queryKey: [listWeeks.path, id],
    queryFn: () => call(listWeeks, { params: { id } }),
    gcTime: 0,
  });
}
