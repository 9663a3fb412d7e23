import type { Pickup } from '@contract/pickups/pickups.ts';
import type { CustomerSubscription } from '@contract/subscriptions/subscriptions.ts';
import { formatDate } from '@domain/format-date.ts';
import type { IslandDate } from '@domain/island-date.ts';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { capitalise } from '@/lib/capitalise.ts';
import { Badge } from '@/ui/badge.tsx';
import { LINK_STYLE } from '@/ui/button-style.ts';
import { SURFACE } from '@/ui/card.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { useAllOwnPickups } from '../api/use-all-own-pickups.ts';
import { describePickup } from '../describe-pickup.ts';
import { sortPickups } from '../sort-pickups.ts';

const NEXT_SHOWN = 3;

interface Outline {
  property: CustomerSubscription;
  next: Pickup[];
  last: Pickup | undefined;
}

/** Whichever the truck comes to first leads. */
function outlines(
  properties: CustomerSubscription[],
  pickups: Pickup[],
  today: IslandDate,
): Outline[] {
  const soonest = ({ next }: Outline): string => next[0]?.date ?? '9';
  return properties
    .map((property) => {
      const own = pickups.filter(
        ({ subscriptionId, status }) => subscriptionId === property.id && status !== 'skipped',
      );
      const { coming, past } = sortPickups(own, today);
      return { property, next: coming.slice(0, NEXT_SHOWN), last: past[0] };
    })
    .sort((a, b) => soonest(a).localeCompare(soonest(b)));
}

function Fact({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className="min-w-0 text-sm text-ink-700">
      <dt className="text-xs font-semibold text-ink-600">{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function Days({ next: [next, ...later], last }: Omit<Outline, 'property'>): ReactNode {
  return (
    <dl className="grid grid-cols-2 gap-x-4 gap-y-2 sm:grid-cols-3">
      <Fact label="Next">
        <span className="block font-semibold text-sea-900">
          {next ? formatDate(next.date, 'shortDay') : 'None scheduled'}
        </span>
        {next && describePickup(next)}
      </Fact>
      <Fact label="Then">
        {later.length === 0 && 'None'}
        {later.map(({ date }) => (
          <span key={date} className="block">
            {formatDate(date, 'shortDay')}
          </span>
        ))}
      </Fact>
      <Fact label="Last">
        {last ? (
          <>
            <span className="mr-2">{formatDate(last.date, 'shortDay')}</span>
            <Badge tone={last.status === 'collected' ? 'green' : 'red'}>
              {capitalise(last.status)}
            </Badge>
          </>
        ) : (
          'None lately'
        )}
      </Fact>
    </dl>
  );
}

interface PropertyPickupsProps {
  properties: CustomerSubscription[];
  today: IslandDate;
  /** Badges and links under a property's address. */
  children: (property: CustomerSubscription) => ReactNode;
}

export function PropertyPickups({ properties, today, children }: PropertyPickupsProps): ReactNode {
  return (
    <Loaded query={useAllOwnPickups()}>
      {(pickups) => (
        <ul aria-label="Properties" className={`${SURFACE} divide-y divide-sand-200`}>
          {outlines(properties, pickups, today).map(({ property, ...days }) => (
            <li
              key={property.id}
              className="grid gap-x-6 gap-y-3 p-4 sm:p-5 md:grid-cols-[2fr_3fr]"
            >
              <div className="min-w-0">
                <h2 className="font-display text-lg font-semibold wrap-anywhere">
                  <Link
                    to={`/customer/pickups?subscriptionId=${property.id}`}
                    className={LINK_STYLE}
                  >
                    {property.address}
                  </Link>
                </h2>
                <div className="mt-1 flex flex-wrap items-center gap-2">
                  {property.status !== 'active' && <Badge>{capitalise(property.status)}</Badge>}
                  {children(property)}
                </div>
              </div>
              <Days {...days} />
            </li>
          ))}
        </ul>
      )}
    </Loaded>
  );
}
