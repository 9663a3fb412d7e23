import { useState, type ReactNode } from 'react';
import { NoStops } from '@/features/driver/no-stops.tsx';
import { RouteSheet } from '@/features/pickups/route-sheet/route-sheet.tsx';
import { BackLink } from '@/ui/back-link.tsx';
import { Checkbox } from '@/ui/checkbox.tsx';
import { useShift } from './use-shift.ts';

export function SheetPage(): ReactNode {
  const { phone, sync } = useShift();
  const [isTomorrow, setTomorrow] = useState(false);
  const day = (isTomorrow && phone.tomorrow) || phone.today;

  return (
    <main className="mx-auto max-w-4xl p-4 print:p-0">
      <BackLink to="/driver">Today&apos;s stops</BackLink>
      {day ? (
        <RouteSheet day={day}>
          {phone.tomorrow && (
            <Checkbox
              label="Tomorrow's sheet"
              className="mr-2"
              checked={isTomorrow}
              onChange={({ target }) => setTomorrow(target.checked)}
            />
          )}
        </RouteSheet>
      ) : (
        <NoStops phone={phone} sync={sync} />
      )}
    </main>
  );
}
