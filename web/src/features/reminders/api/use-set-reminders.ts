import { updateReminderSettings, type ReminderSettings } from '@contract/reminders/reminders.ts';
import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { messageOf } from '@/lib/api-error.ts';
import { call } from '@/lib/api.ts';
import { toast, toastFailure } from '@/lib/toast.ts';
import { reminderSettingsRead } from './use-reminder-settings.ts';

export function useSetReminders(): UseMutationResult<ReminderSettings, Error, boolean> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: (byEmail) => call(updateReminderSettings, { body: { byEmail } }),
    onSuccess(settings) {
      client.setQueryData(reminderSettingsRead.queryKey, settings);
      toast({ title: settings.byEmail ? 'Reminders On' : 'Reminders Off' });
    },
    onError: (error) => toastFailure('Not Changed', messageOf(error)),
    // One after the other, so that the last of two quick presses is the one that stands.
    scope: { id: updateReminderSettings.path },
  });
}
