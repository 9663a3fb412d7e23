import type { RentalCalendar } from '@contract/calendars/calendars.ts';
import { formatInstant } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import type { Viewer } from '@/lib/viewer.ts';
import { Button } from '@/ui/button.tsx';
import { Callout } from '@/ui/callout.tsx';
import { ConfirmButton } from '@/ui/confirm-button.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { useReadCalendar } from './api/use-read-calendar.ts';
import { useRemoveCalendar } from './api/use-remove-calendar.ts';
import { PriceDialog } from './price-dialog.tsx';

export function CalendarRow({
  viewer,
  calendar,
}: {
  viewer: Viewer;
  calendar: RentalCalendar;
}): ReactNode {
  const { id, source, priceCents, readAt, problem, isEmpty, isFailing } = calendar;
  const read = useReadCalendar(viewer, id);
  const believeEmpty = useReadCalendar(viewer, id, true);
  const remove = useRemoveCalendar(viewer, id);
  const cancelAll = isEmpty && (
    <ConfirmButton
      label="It Is Empty"
      confirmLabel="Cancel Its Pickups"
      title="Are all its stays cancelled?"
      action={believeEmpty}
    >
      Booking sites sometimes send an empty calendar by mistake, so we have kept its pickups. If it
      is still empty now, they are cancelled.
    </ConfirmButton>
  );

  return (
    <li className="py-3 first:pt-0 last:pb-0">
      <p className="text-[0.9375rem] font-medium wrap-anywhere text-ink-900">{source}</p>
      <p className="text-sm text-ink-600">
        {formatMoney(priceCents)} a pickup · Read {formatInstant(readAt)}
      </p>
      {problem && (
        <Callout tone={isFailing ? 'danger' : 'warning'} action={cancelAll} className="mt-2">
          {problem} Its pickups stay as they were, and we try again every hour.
        </Callout>
      )}
      <div className="mt-1 -ml-3.5 flex flex-wrap">
        <Button variant="quiet" size="sm" busy={read.isPending} onClick={() => read.mutate()}>
          Read Now
        </Button>
        {viewer === 'office' && (
          <DialogButton label="Change Price" needs="prices" variant="quiet">
            {(close) => <PriceDialog calendar={calendar} onClose={close} />}
          </DialogButton>
        )}
        <ConfirmButton
          label="Remove"
          confirmLabel="Remove Calendar"
          variant="quiet"
          danger
          title={`Remove the ${source} calendar?`}
          action={remove}
        >
          Its coming pickups are cancelled, unless another calendar shows the same checkout. Regular
          pickups go on.
        </ConfirmButton>
      </div>
    </li>
  );
}
