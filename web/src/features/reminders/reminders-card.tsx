import type { ReactNode } from 'react';
import { Card } from '@/ui/card.tsx';
import { Checkbox } from '@/ui/checkbox.tsx';
import { DialogSubject } from '@/ui/dialog.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { useReminderSettings } from './api/use-reminder-settings.ts';
import { useSetReminders } from './api/use-set-reminders.ts';
import { CalendarFeed } from './calendar-feed.tsx';

export function RemindersCard(): ReactNode {
  const settings = useReminderSettings();
  const change = useSetReminders();
  const chosen = change.isPending ? change.variables : undefined;

  return (
    <Card title="Reminders" description="For all the properties on your account.">
      <Loaded query={settings}>
        {({ byEmail, calendarUrl }) => (
          <>
            <Checkbox
              label="Email me the evening before each pickup"
              className="mb-3"
              checked={chosen ?? byEmail}
              onChange={(event) => change.mutate(event.target.checked)}
            />
            <DialogSubject value="For all your properties">
              <CalendarFeed url={calendarUrl} />
            </DialogSubject>
          </>
        )}
      </Loaded>
    </Card>
  );
}
