import type { RouteStop } from '@contract/routes/routes.ts';
import type { TileChoice } from '@domain/map-tiles.ts';
import type { ReactNode } from 'react';
import { messageOf } from '@/lib/api-error.ts';
import { plural } from '@/lib/plural.ts';
import { Badge } from '@/ui/badge.tsx';
import { Button } from '@/ui/button.tsx';
import { Callout } from '@/ui/callout.tsx';
import { EmptyState } from '@/ui/empty-state.tsx';
import { LoadFailed } from '@/ui/load-failed.tsx';
import { SortableList } from '@/ui/sortable-list.tsx';
import { inOrder, useOrderStops } from './api/use-order-stops.ts';
import { describeStopDays } from './describe-days.ts';
import { OrderAdvice } from './order-advice.tsx';
import { RouteMap } from './route-map.tsx';
import { ShortfallBadge } from './shortfall-badge.tsx';

const idOf = ({ subscriptionId }: RouteStop): string => subscriptionId;

function StopLine({ stop }: { stop: RouteStop }): ReactNode {
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-0.5 py-0.5">
      <div className="min-w-0 grow basis-48">
        <p className="text-[0.9375rem] font-medium text-ink-900">{stop.address}</p>
        <p className="text-sm text-ink-600">
          {[stop.villaName, stop.name].filter(Boolean).join(' · ')}
        </p>
      </div>
      {!stop.isPlaced && <Badge tone="blue">New</Badge>}
      {stop.status === 'paused' && <Badge tone="yellow">Paused</Badge>}
      <ShortfallBadge stop={stop} />
      <p className="text-sm text-ink-600">{describeStopDays(stop)}</p>
    </div>
  );
}

interface StopOrderProps {
  routeId: string;
  stops: RouteStop[];
  /** Given while the map is open. */
  tiles?: TileChoice;
}

export function StopOrder({ routeId, stops, tiles }: StopOrderProps): ReactNode {
  const save = useOrderStops(routeId);
  const ordered = save.isPending || save.isError ? inOrder(stops, save.variables) : stops;
  const keep = (): void => save.mutate(ordered.map(idOf));
  const unplaced = stops.filter(({ isPlaced }) => !isPlaced).length;
  if (stops.length === 0) return <EmptyState>Nobody is on this route yet.</EmptyState>;

  return (
    <div className="max-w-3xl space-y-3">
      {tiles && <RouteMap stops={ordered} tiles={tiles} />}
      <OrderAdvice routeId={routeId} stops={ordered} onOrder={save.mutate} />
      <SortableList
        label="Stops in driving order"
        items={ordered}
        idOf={idOf}
        nameOf={({ address }) => address}
        onChange={(moved) => save.mutate(moved.map(idOf))}
      >
        {(stop) => <StopLine stop={stop} />}
      </SortableList>
      {!save.isPending && unplaced > 0 && (
        <Callout
          action={
            <Button size="sm" onClick={keep}>
              Keep This Order
            </Button>
          }
        >
          {plural(unplaced, 'new stop')} at the end of the route.
        </Callout>
      )}
      <div role="status" className="sticky bottom-3 z-20">
        {(save.isPending || save.isSuccess) && (
          <p className="ml-auto w-fit rounded-full bg-sea-900 px-4 py-1.5 text-sm font-semibold text-white">
            {save.isPending ? 'Saving...' : 'Order saved'}
          </p>
        )}
        {save.isError && (
          <LoadFailed
            message={`This order is not saved. ${messageOf(save.error)}`}
            onRetry={keep}
          />
        )}
      </div>
    </div>
  );
}
