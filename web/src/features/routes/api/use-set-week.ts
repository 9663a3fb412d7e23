import { setWeek } from '@contract/routes/weeks.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';

export function useSetWeek(
  id: string,
): UseMutationResult<unknown, Error, { date: string; isCorrection: boolean }> {
  return useMutation({
    mutationFn: (body) => call(setWeek, { params: { id }, body }),
    onSuccess: () => toast({ title: 'Week Updated' }),
  });
}
