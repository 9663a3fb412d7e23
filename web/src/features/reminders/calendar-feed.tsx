import { CalendarPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { copyLink } from '@/lib/copy-link.ts';
import { buttonStyle } from '@/ui/button-style.ts';
import { Button } from '@/ui/button.tsx';
import { ConfirmButton } from '@/ui/confirm-button.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { useResetCalendar } from './api/use-reset-calendar.ts';

export function CalendarFeed({ url }: { url: string }): ReactNode {
  const reset = useResetCalendar();
  return (
    <div className="space-y-3">
      <TextField
        label="Your private calendar link"
        hint="It keeps itself up to date. In Google Calendar, paste it under Other calendars, From URL."
        readOnly
        value={url}
        onFocus={(event) => event.target.select()}
      />
      <div className="flex flex-wrap gap-2">
        <a
          href={url.replace(/^https?:/, 'webcal:')}
          className={buttonStyle({ variant: 'secondary', size: 'sm' })}
        >
          <CalendarPlus /> Add to Calendar
        </a>
        <Button variant="secondary" size="sm" onClick={() => void copyLink(url)}>
          Copy Link
        </Button>
        <ConfirmButton label="Reset Link" title="Reset Your Calendar Link?" danger action={reset}>
          The old link stops working for everyone who has it, your own calendar included.
        </ConfirmButton>
      </div>
    </div>
  );
}
