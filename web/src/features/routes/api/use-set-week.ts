import { setWeek } from '@contract/routes/weeks.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';

export function useSetWeek(id: string): UseMutationResult<unknown, Error, string> {
  return useMutation({
    mutationFn: (date) => call(setWeek, { params: { id }, body: { date } }),
    onSuccess: () => toast({ title: 'Week Updated' }),
  });
}
