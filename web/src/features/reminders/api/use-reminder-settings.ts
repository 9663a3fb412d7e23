import { getReminderSettings, type ReminderSettings } from '@contract/reminders/reminders.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf, type CallRead } from '@/lib/read-of.ts';

export const reminderSettingsRead: CallRead<ReminderSettings> = readOf(getReminderSettings);

export function useReminderSettings(): UseQueryResult<ReminderSettings> {
  return useQuery(reminderSettingsRead);
}
