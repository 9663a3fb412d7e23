import type { Pickup } from '@contract/pickups/pickups.ts';
import { formatDate } from '@domain/format-date.ts';
import { firstOfMonth, type IslandDate } from '@domain/island-date.ts';
import type { ReactNode } from 'react';
import { capitalise } from '@/lib/capitalise.ts';
import { plural } from '@/lib/plural.ts';
import type { Authoriser } from '@/lib/session.ts';
import { EmptyState } from '@/ui/empty-state.tsx';
import { describePickup } from '../describe-pickup.ts';
import { PickupPhoto } from '../pickup-photo.tsx';

interface PickupRecordProps {
  address: string;
  /** Its 1st. */
  month: IslandDate;
  pickups: Pickup[];
  today: IslandDate;
  /** Whose token fetches the photos. */
  session: Authoriser;
}

/** What happened at one property in one month. It names no price and no debt, so it can go to the owner. */
export function PickupRecord({
  address,
  month,
  pickups,
  today,
  session,
}: PickupRecordProps): ReactNode {
  const past = pickups.filter(
    ({ date, status }) => firstOfMonth(date) === month && date <= today && status !== 'scheduled',
  );
  const collected = past.filter(({ status }) => status === 'collected').length;
  return (
    <>
      <h2 className="mt-6 font-display text-xl font-semibold wrap-anywhere text-ink-900">
        {address}
      </h2>
      <p className="mb-4 text-sm text-ink-600">
        {plural(collected, 'pickup')} made{month === firstOfMonth(today) && ' so far'}. Times are
        the island’s.
      </p>
      {past.length === 0 ? (
        <EmptyState>No pickups in {formatDate(month, 'month')}.</EmptyState>
      ) : (
        <ul aria-label="Pickups" className="divide-y divide-sand-200 border-y border-sand-200">
          {past.map(({ photoId, ...pickup }) => (
            <li
              key={pickup.date}
              className="flex break-inside-avoid items-start justify-between gap-4 py-3"
            >
              <div className="min-w-0 wrap-anywhere">
                <p className="font-medium text-ink-900">{formatDate(pickup.date, 'day')}</p>
                <p className="text-sm text-ink-700">
                  {[
                    capitalise(pickup.status),
                    describePickup({
                      ...pickup,
                      photoId,
                      skippedFor: pickup.skippedFor === 'suspension' ? null : pickup.skippedFor,
                    }),
                  ]
                    .filter(Boolean)
                    .join(' · ')}
                </p>
              </div>
              {photoId && (
                <div className="w-28 shrink-0 sm:w-44 [&_img]:mr-0 [&_img]:max-h-36">
                  <PickupPhoto
                    session={session}
                    photo={{ subscriptionId: pickup.subscriptionId, date: pickup.date, photoId }}
                  />
                </div>
              )}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
