import type { ReactNode } from 'react';
import { Badge } from '@/ui/badge.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { Row, Rows } from '@/ui/rows.tsx';
import { useRouteStop } from './api/use-route-stop.ts';
import { useRoutes } from './api/use-routes.ts';
import { DaysDialog } from './days-dialog.tsx';
import { describeStopDays } from './describe-days.ts';
import { ShortfallBadge } from './shortfall-badge.tsx';
import { WeekDialog } from './week-dialog.tsx';

/** One subscription's route and days, with the way to change them. */
export function PickupDays({ subscriptionId }: { subscriptionId: string }): ReactNode {
  const routes = useRoutes().data?.routes ?? [];

  return (
    <Loaded query={useRouteStop(subscriptionId)}>
      {(stop) => {
        const route = routes.find(({ id }) => id === stop.areaId);
        return (
          <Rows>
            <Row title={describeStopDays(stop)} detail={route && `${route.name} route`}>
              {!stop.areaId && <Badge tone="yellow">Needs an area</Badge>}
              {stop.hasOwnDays && <Badge tone="blue">Own days</Badge>}
              {stop.areaId && <ShortfallBadge stop={stop} />}
              {stop.everyWeeks > 1 && stop.status === 'active' && (
                <DialogButton label="Change Week">
                  {(close) => <WeekDialog stop={stop} onClose={close} />}
                </DialogButton>
              )}
              <DialogButton label="Change Days" disabled={routes.length === 0}>
                {(close) => <DaysDialog stop={stop} routes={routes} onClose={close} />}
              </DialogButton>
            </Row>
          </Rows>
        );
      }}
    </Loaded>
  );
}
