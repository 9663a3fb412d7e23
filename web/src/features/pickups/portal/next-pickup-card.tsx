import type { Pickup } from '@contract/pickups/pickups.ts';
import type { CustomerSubscription } from '@contract/subscriptions/subscriptions.ts';
import { formatDate } from '@domain/format-date.ts';
import { daysBetween, type IslandDate } from '@domain/island-date.ts';
import { useId, type ReactNode } from 'react';
import { Loaded } from '@/ui/loaded.tsx';
import { Skeleton } from '@/ui/skeleton.tsx';
import { useHolds } from '../api/use-holds.ts';
import { useOwnPickups } from '../api/use-own-pickups.ts';
import { describePickup } from '../describe-pickup.ts';
import { sortPickups } from '../sort-pickups.ts';

function whyNone(
  { status, areaId, endDate, startDate, isOnCall }: CustomerSubscription,
  coming: Pickup[],
  today: IslandDate,
): string {
  if (status === 'pending') return 'Pickups start once your signup is confirmed.';
  if (status === 'paused') return 'Your subscription is paused.';
  if (status === 'cancelled') return 'Your subscription has ended.';
  if (coming.some(({ skippedFor }) => skippedFor === 'suspension'))
    return 'Pickups here are suspended until an overdue bill is paid.';
  if (!endDate && coming.at(-1)?.skippedFor === 'closure')
    return 'Our truck is not running here for now. We will tell you when it is back.';
  if (coming.some(({ skippedFor }) => skippedFor === 'hold'))
    return 'Your pickups are on hold, and start again by themselves.';
  if (startDate > today) return `Your service starts on ${formatDate(startDate)}.`;
  if (endDate) return `Your service ends on ${formatDate(endDate)}.`;
  if (isOnCall) return 'We come when you call.';
  return areaId
    ? 'The office is setting your pickup days.'
    : 'The office is placing you on a route.';
}

function countdown(today: IslandDate, date: IslandDate): string {
  const days = daysBetween(today, date);
  return ['Today', 'Tomorrow'][days] ?? `In ${days} days`;
}

/** What is unusual about the next pickup, how today's went, and one that is skipped before it. */
function notesOn(pickups: Pickup[], next: Pickup | undefined): string[] {
  const marked = pickups.find(({ recordedAt }) => recordedAt !== null);
  const skipped = pickups.find(
    ({ status, date }) => status === 'skipped' && next && date < next.date,
  );
  return [
    next && describePickup(next),
    marked &&
      `${marked.status === 'collected' ? 'Collected' : 'Not collected'} today: ${describePickup(marked)}`,
    skipped && `No pickup on ${formatDate(skipped.date, 'day')}: ${describePickup(skipped)}`,
  ].flatMap((note) => (note ? [note] : []));
}

const SKELETON = <Skeleton className="h-9 w-3/4" />;

interface NextPickupCardProps {
  subscription: CustomerSubscription;
  today: IslandDate;
  /** Links and buttons under the date. */
  children?: ReactNode;
}

export function NextPickupCard({ subscription, today, children }: NextPickupCardProps): ReactNode {
  const titleId = useId();
  const holds = useHolds('customer', subscription.id);
  const resumesOn = holds.data?.find((hold) => hold.resumesOn)?.resumesOn;
  return (
    <section
      aria-labelledby={titleId}
      className="flex min-w-0 flex-col rounded-2xl border border-sea-200 bg-sea-50 p-4 sm:p-5"
    >
      <h2 id={titleId} className="mb-1 text-sm font-semibold text-sea-800">
        Next Pickup
      </h2>
      <Loaded query={useOwnPickups(subscription.id)} skeleton={SKELETON}>
        {(pickups) => {
          const { coming } = sortPickups(pickups, today);
          const next = coming.find(({ status }) => status === 'scheduled');
          const notes = notesOn(
            pickups.filter(({ date }) => date >= today),
            next,
          );
          // The list looks eight weeks ahead, and a hold can last a year.
          const nextDate = next?.date ?? resumesOn;
          if (!nextDate && holds.isPending) return SKELETON;
          return (
            <>
              <p className="flex flex-wrap items-center gap-x-3 gap-y-1 font-display text-2xl font-semibold text-sea-900 sm:text-3xl">
                {nextDate ? formatDate(nextDate, 'day') : 'None scheduled'}{' '}
                {nextDate && (
                  <span className="rounded-full bg-sun-300 px-3 py-0.5 font-sans text-sm">
                    {countdown(today, nextDate)}
                  </span>
                )}
              </p>
              {(next ? notes : [whyNone(subscription, coming, today), ...notes]).map((note) => (
                <p key={note} className="mt-1.5 text-[0.9375rem] wrap-anywhere text-ink-700">
                  {note}
                </p>
              ))}
            </>
          );
        }}
      </Loaded>
      {children && <div className="mt-auto flex flex-wrap gap-2 pt-4">{children}</div>}
    </section>
  );
}
