import { updateReminderSettings, type ReminderSettings } from '@contract/reminders/reminders.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { messageOf } from '@/lib/api-error.ts';
import { call } from '@/lib/api.ts';
import { toast, toastFailure } from '@/lib/toast.ts';

export function useSetReminders(): UseMutationResult<ReminderSettings, Error, boolean> {
  return useMutation({
    mutationFn: (byEmail) => call(updateReminderSettings, { body: { byEmail } }),
    onSuccess: ({ byEmail }) => toast({ title: byEmail ? 'Reminders On' : 'Reminders Off' }),
    onError: (error) => toastFailure('Not Changed', messageOf(error)),
    // One after the other, so that the last of two quick presses is the one that stands.
    scope: { id: updateReminderSettings.path },
  });
}
