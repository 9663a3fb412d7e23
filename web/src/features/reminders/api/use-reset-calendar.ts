import { resetCalendar } from '@contract/reminders/reminders.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';

export function useResetCalendar(): UseMutationResult<unknown, Error, void> {
  return useMutation({
    mutationFn: () => call(resetCalendar),
    onSuccess: () =>
      toast({ title: 'Link Reset', description: 'Add the new one to your calendar.' }),
  });
}
