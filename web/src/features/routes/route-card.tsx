import type { Route } from '@contract/routes/routes.ts';
import type { ReactNode } from 'react';
import { Badge } from '@/ui/badge.tsx';
import { ButtonLink } from '@/ui/button-link.tsx';
import { Card } from '@/ui/card.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { Fact, Facts } from '@/ui/facts.tsx';
import type { RouteList } from './api/use-routes.ts';
import { describeDays } from './describe-days.ts';
import { RouteDialog } from './route-dialog.tsx';

export function RouteCard({
  route,
  drivers,
}: {
  route: Route;
  drivers: RouteList['drivers'];
}): ReactNode {
  const driver = drivers.find(({ id }) => id === route.driverId);
  const actions = (
    <>
      {!route.isActive && <Badge>Not offered at signup</Badge>}
      <DialogButton label="Edit" aria-label={`Edit ${route.name}`}>
        {(close) => <RouteDialog route={route} drivers={drivers} onClose={close} />}
      </DialogButton>
    </>
  );

  return (
    <Card title={route.name} actions={actions}>
      <Facts className="grid-cols-2">
        <Fact label="Driver">
          {driver?.name ?? <Badge tone="red">No driver</Badge>}{' '}
          {driver?.isDisabled && <Badge tone="red">Disabled</Badge>}
        </Fact>
        <Fact label="Stops">{route.stopCount}</Fact>
        <Fact label="Days, in order of preference" className="col-span-full">
          {describeDays(route.pickupDays)}
        </Fact>
      </Facts>
      <div className="-mx-3.5 mt-2 -mb-2 flex flex-wrap">
        <ButtonLink to={`/admin/routes/${route.id}`} variant="quiet">
          Order Stops
        </ButtonLink>
        <ButtonLink to={`/admin/routes/${route.id}/sheet`} variant="quiet">
          Print Sheet
        </ButtonLink>
      </div>
    </Card>
  );
}
