import type { ReactNode } from 'react';
import type { Viewer } from '@/lib/viewer.ts';
import { Card } from '@/ui/card.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { Rows } from '@/ui/rows.tsx';
import { AddCalendarDialog } from './add-calendar-dialog.tsx';
import { useCalendars } from './api/use-calendars.ts';
import { CalendarRow } from './calendar-row.tsx';
import { CheckoutList } from './checkout-list.tsx';

interface CalendarsCardProps {
  viewer: Viewer;
  subscriptionId: string;
}

export function CalendarsCard({ viewer, subscriptionId }: CalendarsCardProps): ReactNode {
  const calendars = useCalendars(viewer, subscriptionId);
  const add = (
    <DialogButton label="Add Calendar">
      {(close) => <AddCalendarDialog {...{ viewer, subscriptionId }} onClose={close} />}
    </DialogButton>
  );

  return (
    <Card title="Rental Calendars" actions={add}>
      <Loaded query={calendars}>
        {(added) =>
          added.length === 0 ? (
            <p className="text-sm text-ink-600">
              Rented to guests? Add its booking calendar, and the truck comes after each checkout.
            </p>
          ) : (
            <>
              <Rows label="calendars">
                {added.map((calendar) => (
                  <CalendarRow key={calendar.id} viewer={viewer} calendar={calendar} />
                ))}
              </Rows>
              <CheckoutList viewer={viewer} subscriptionId={subscriptionId} />
            </>
          )
        }
      </Loaded>
    </Card>
  );
}
