import { getReminderSettings, type ReminderSettings } from '@contract/reminders/reminders.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import type { Read } from '@/lib/read.ts';

export const reminderSettingsRead: Read<ReminderSettings> = {
  queryKey: [getReminderSettings.path],
  queryFn: () => call(getReminderSettings),
};

export function useReminderSettings(): UseQueryResult<ReminderSettings> {
  return useQuery(reminderSettingsRead);
}
