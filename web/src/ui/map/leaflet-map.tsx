import 'leaflet/dist/leaflet.css';
import type { Pin } from '@domain/pin.ts';
import {
  latLngBounds,
  map as createMap,
  polyline,
  type LatLngTuple,
  type Map as Drawn,
  type Marker,
} from 'leaflet';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { background, CLOSEST_ZOOM, wholeArea } from './background.ts';
import { addMarker, pinAt, redraw } from './markers.ts';
import type { PinMapProps } from './pin-map.tsx';

const pointOf = ({ latitude, longitude }: Pin): LatLngTuple => [latitude, longitude];

export function LeafletMap({ label, pins, tiles, onMove, onPress }: PinMapProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const drawn = useRef<{ map: Drawn; markers: Map<string, Marker> }>(null);
  const isEditable = Boolean(onMove);
  const move = useEffectEvent((id: string, to: Pin) => onMove?.(id, to));
  const press = useEffectEvent((at: Pin) => onPress?.(at));
  const showPins = useEffectEvent((map: Drawn) =>
    map.fitBounds(pins.length > 0 ? latLngBounds(pins.map(pointOf)) : wholeArea(), {
      padding: [28, 28],
      // On the sketch, one pin needs the coast in sight. Several need room between them.
      maxZoom: tiles === 'none' && pins.length < 2 ? 15 : 17,
    }),
  );

  useEffect(() => {
    if (!box.current) return;
    // A zoom that is still being animated when the map is removed throws.
    const map = createMap(box.current, {
      minZoom: 8,
      maxZoom: CLOSEST_ZOOM,
      zoomSnap: 0.5,
      zoomAnimation: false,
    });
    map.attributionControl.setPrefix(false);
    map.addLayer(background(tiles));
    showPins(map);
    map.on('click', ({ latlng }) => press(pinAt(latlng)));
    map.on('keydown', ({ originalEvent: { key, target } }) => {
      if (key === 'Enter' && target === map.getContainer()) press(pinAt(map.getCenter()));
    });
    drawn.current = { map, markers: new Map() };
    return () => void map.remove();
  }, [tiles, isEditable]);

  useEffect(() => {
    if (!drawn.current) return;
    const { map, markers } = drawn.current;
    const ids = new Set(pins.map(({ id }) => id));
    for (const [id, marker] of markers) {
      if (!ids.has(id) && markers.delete(id)) marker.remove();
    }
    for (const pin of pins) {
      const marker =
        markers.get(pin.id) ??
        addMarker(map, pin, isEditable ? (to) => move(pin.id, to) : undefined);
      markers.set(pin.id, marker);
      redraw(marker, pin);
    }
    const [only] = pins;
    if (only && pins.length === 1 && !map.getBounds().contains(pointOf(only)))
      map.panTo(pointOf(only), { animate: false });

    const order = polyline(pins.map(pointOf), {
      className: 'stroke-coral-600',
      weight: 2.5,
      dashArray: '2 6',
      interactive: false,
    });
    order.addTo(map);
    return () => void order.remove();
  }, [pins, tiles, isEditable]);

  return (
    <div
      ref={box}
      role="group"
      aria-label={label}
      className="size-full bg-sea-900! font-sans! [&_.leaflet-control-attribution_a]:underline!"
    />
  );
}
