import { formatDate } from '@domain/format-date.ts';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { CalendarBadge } from '@/features/calendars/calendar-badge.tsx';
import { PropertyPickups } from '@/features/pickups/portal/property-pickups.tsx';
import { recordMonth } from '@/features/pickups/record/record-month.ts';
import { useSite } from '@/features/site/api/use-site.ts';
import { LINK_STYLE } from '@/ui/button-style.ts';
import { Loaded } from '@/ui/loaded.tsx';
import { PageTitle } from '@/ui/page-title.tsx';
import { NoProperty } from './no-property.tsx';
import { usePlace } from './use-place.ts';

export function PropertiesPage(): ReactNode {
  const { properties } = usePlace();
  const [params] = useSearchParams();
  const site = useSite();
  return (
    <>
      <PageTitle title="All Properties" description="The next pickups at each, soonest first." />
      {properties.length === 0 ? (
        <NoProperty />
      ) : (
        <Loaded query={site}>
          {({ today }) => {
            const month = recordMonth(params, today);
            return (
              <PropertyPickups properties={properties} today={today}>
                {({ id }) => (
                  <>
                    <Link
                      to={`/customer/record?subscriptionId=${id}&month=${month}`}
                      className={`${LINK_STYLE} py-1 text-sm`}
                    >
                      Record for {formatDate(month, 'month')}
                    </Link>
                    <CalendarBadge subscriptionId={id} />
                  </>
                )}
              </PropertyPickups>
            );
          }}
        </Loaded>
      )}
    </>
  );
}
