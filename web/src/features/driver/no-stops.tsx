import type { ReactNode } from 'react';
import { messageOf } from '@/lib/api-error.ts';
import { isClosedDay } from '@/lib/closed-day.ts';
import { plural } from '@/lib/plural.ts';
import { LoadFailed } from '@/ui/load-failed.tsx';
import { SkeletonLines } from '@/ui/skeleton.tsx';
import type { Sync } from './api/use-sync.ts';
import type { PhoneState } from './phone/read-phone.ts';

const NOT_HERE = "Today's list is not on this phone yet. It comes as soon as there is signal.";

export function NoStops({ phone, sync }: { phone: PhoneState; sync: Sync }): ReactNode {
  if (phone.today) {
    return (
      <div className="py-16 text-center">
        <p className="font-display text-3xl font-semibold">
          {isClosedDay(phone.today) ? 'Closed today' : 'No stops today'}
        </p>
        {phone.tomorrow && (
          <p className="mt-2 text-lg">
            Tomorrow:{' '}
            {isClosedDay(phone.tomorrow) ? 'closed' : plural(phone.tomorrow.stops.length, 'stop')}
          </p>
        )}
      </div>
    );
  }
  if (sync.failure) {
    return <LoadFailed message={messageOf(sync.failure, NOT_HERE)} onRetry={sync.now} />;
  }
  return (
    <div role="status" aria-label="Loading">
      <SkeletonLines />
    </div>
  );
}
