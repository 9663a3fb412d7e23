import type { ReactNode } from 'react';
import { ClosureNotices } from '@/features/closures/closure-notices.tsx';
import { useTap } from '@/features/driver/api/use-tap.ts';
import { DriverHeader } from '@/features/driver/driver-header.tsx';
import { NoStops } from '@/features/driver/no-stops.tsx';
import { RefusedTaps } from '@/features/driver/refused-taps.tsx';
import { StopList } from '@/features/driver/stop-list.tsx';
import { SyncBar } from '@/features/driver/sync-bar.tsx';
import { PageHead } from '@/ui/page-head.tsx';
import { useShift } from './use-shift.ts';

export function StopsPage(): ReactNode {
  const { driver, phone, sync, copy } = useShift();
  const { today, unsent, refused } = phone;
  const mark = useTap(driver, phone.clockOffsetMs);
  const closures = <ClosureNotices notices={today?.closures ?? []} />;

  return (
    <div className="flex h-dvh flex-col text-ink-900">
      <PageHead title="Today's Stops" />
      <header>
        <DriverHeader
          name={driver.name}
          day={today}
          unsent={unsent.length}
          onUpdate={copy.update}
        />
        <SyncBar phone={phone} sync={sync} opensOffline={copy.isReady} />
        <RefusedTaps taps={refused} />
      </header>
      <main className="flex min-h-0 grow flex-col">
        {today?.stops.length ? (
          <StopList key={today.date} day={today} unsent={unsent} mark={mark}>
            {closures}
          </StopList>
        ) : (
          <div className="mx-auto w-full max-w-xl p-4">
            {closures}
            <NoStops phone={phone} sync={sync} />
          </div>
        )}
      </main>
    </div>
  );
}
