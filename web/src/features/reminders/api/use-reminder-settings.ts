import { getReminderSettings, type ReminderSettings } from '@contract/reminders/reminders.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useReminderSettings(): UseQueryResult<ReminderSettings> {
  return useQuery({
    queryKey: [getReminderSettings.path],
    queryFn: () => call(getReminderSettings),
  });
}
