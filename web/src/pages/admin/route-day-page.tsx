import { formatDate } from '@domain/format-date.ts';
import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { ClosureNotices } from '@/features/closures/closure-notices.tsx';
import { useRouteDay } from '@/features/pickups/api/use-route-day.ts';
import { ClosedStopsCard } from '@/features/pickups/board/closed-stops-card.tsx';
import { useChosenDay } from '@/features/pickups/board/day-picker.tsx';
import { RouteStopsCard } from '@/features/pickups/board/route-stops-card.tsx';
import { DayMap } from '@/features/pickups/day-map.tsx';
import { CoverButton } from '@/features/routes/cover-button.tsx';
import { useMapTiles } from '@/features/site/api/use-map-tiles.ts';
import { BackLink } from '@/ui/back-link.tsx';
import { ButtonLink } from '@/ui/button-link.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { MapToggle, useIsMapOpen } from '@/ui/map/map-toggle.tsx';
import { PageTitle } from '@/ui/page-title.tsx';

export function RouteDayPage(): ReactNode {
  const { id = '' } = useParams();
  const chosen = useChosenDay();
  const isMapOpen = useIsMapOpen();
  const tiles = useMapTiles();
  const print = (
    <ButtonLink to={`/admin/routes/${id}/sheet?date=${chosen}`}>
      <Printer /> Print Sheet
    </ButtonLink>
  );

  return (
    <>
      <BackLink to={`/admin/board?date=${chosen}`}>Day&apos;s Board</BackLink>
      <Loaded query={useRouteDay(id, chosen)}>
        {(day) => (
          <>
            <PageTitle
              title={day.areas[0]?.name ?? 'Route'}
              description={formatDate(day.date, 'day')}
              actions={
                <>
                  <MapToggle />
                  {print}
                </>
              }
            />
            <ClosureNotices notices={day.closures} />
            {isMapOpen && <DayMap stops={day.stops} tiles={tiles} />}
            <RouteStopsCard routeId={id} day={day}>
              <CoverButton routeId={id} day={day} />
            </RouteStopsCard>
            <ClosedStopsCard day={day} />
          </>
        )}
      </Loaded>
    </>
  );
}
