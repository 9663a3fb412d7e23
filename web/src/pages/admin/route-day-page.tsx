import { formatDate } from '@domain/format-date.ts';
import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { ClosureNotices } from '@/features/closures/closure-notices.tsx';
import { useRouteDay } from '@/features/pickups/api/use-route-day.ts';
import { useChosenDay } from '@/features/pickups/board/day-picker.tsx';
import { StopRow } from '@/features/pickups/board/stop-row.tsx';
import { plural } from '@/lib/plural.ts';
import { BackLink } from '@/ui/back-link.tsx';
import { ButtonLink } from '@/ui/button-link.tsx';
import { Card } from '@/ui/card.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { PageTitle } from '@/ui/page-title.tsx';
import { Rows } from '@/ui/rows.tsx';

export function RouteDayPage(): ReactNode {
  const { id = '' } = useParams();
  const chosen = useChosenDay();
  const print = (
    <ButtonLink to={`/admin/routes/${id}/sheet?date=${chosen}`}>
      <Printer /> Print Sheet
    </ButtonLink>
  );

  return (
    <>
      <BackLink to={`/admin/board?date=${chosen}`}>Day&apos;s Board</BackLink>
      <Loaded query={useRouteDay(id, chosen)}>
        {({ areas, date, today, closures, stops }) => (
          <>
            <PageTitle
              title={areas[0]?.name ?? 'Route'}
              description={formatDate(date, 'day')}
              actions={print}
            />
            <ClosureNotices notices={closures} />
            <Card title={plural(stops.length, 'Stop')}>
              <Rows>
                {stops.map((stop) => (
                  <StopRow key={stop.subscriptionId} stop={stop} today={today} />
                ))}
              </Rows>
            </Card>
          </>
        )}
      </Loaded>
    </>
  );
}
