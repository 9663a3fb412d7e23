import type { TileChoice } from '@domain/map-tiles.ts';
import type { Pin } from '@domain/pin.ts';
import { lazy, type ReactNode } from 'react';
import { OnDemand } from '../on-demand.tsx';
import { Skeleton } from '../skeleton.tsx';

const LeafletMap = lazy(async () => ({ default: (await import('./leaflet-map.tsx')).LeafletMap }));

export interface MapPin extends Pin {
  id: string;
  /** Its place in the driving order. */
  number?: number;
  title: string;
  tone?: 'plain' | 'good' | 'bad' | 'new';
}

export interface PinMapProps {
  label: string;
  pins: MapPin[];
  tiles: TileChoice;
  /** Lets a pin be dragged, or moved with the arrow keys. */
  onMove?: (id: string, to: Pin) => void;
  /** A press on the map itself, or Enter for its middle. */
  onPress?: (at: Pin) => void;
}

/** Leaflet is fetched only when one of these is drawn. */
export function PinMap(props: PinMapProps): ReactNode {
  return (
    <div className="isolate h-[min(26rem,55dvh)] overflow-hidden rounded-xl border border-sand-300">
      <OnDemand skeleton={<Skeleton className="h-full" />}>
        <LeafletMap {...props} />
      </OnDemand>
    </div>
  );
}
