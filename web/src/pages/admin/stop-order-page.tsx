import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { useRouteStops } from '@/features/routes/api/use-route-stops.ts';
import { useRoutes } from '@/features/routes/api/use-routes.ts';
import { RouteMoveButtons } from '@/features/routes/moving/move-buttons.tsx';
import { StopOrder } from '@/features/routes/stop-order.tsx';
import { useMapTiles } from '@/features/site/api/use-map-tiles.ts';
import { BackLink } from '@/ui/back-link.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { MapToggle, useIsMapOpen } from '@/ui/map/map-toggle.tsx';
import { PageTitle } from '@/ui/page-title.tsx';

export function StopOrderPage(): ReactNode {
  const { id = '' } = useParams();
  const route = useRoutes().data?.routes.find((each) => each.id === id);
  const query = useRouteStops(id);
  const isMapOpen = useIsMapOpen();
  const tiles = useMapTiles();

  return (
    <>
      <BackLink to="/admin/routes">Routes</BackLink>
      <PageTitle
        title={`${route?.name ?? 'Route'} Stops`}
        description="Drag a stop by its handle, or press Space there and use the arrow keys, or type a new number. Each move is saved."
        actions={
          <>
            <MapToggle />
            {route && query.data && <RouteMoveButtons route={route} stops={query.data} />}
          </>
        }
      />
      <Loaded query={query}>
        {(stops) => <StopOrder routeId={id} stops={stops} tiles={isMapOpen ? tiles : undefined} />}
      </Loaded>
    </>
  );
}
