import type { Pin } from '@domain/pin.ts';
import { divIcon, marker, type LatLng, type Map as LeafletMap, type Marker } from 'leaflet';
import type { MapPin } from './pin-map.tsx';

const SIZE = 30;
const STEP = 10;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-STEP, 0],
  ArrowRight: [STEP, 0],
  ArrowUp: [0, -STEP],
  ArrowDown: [0, STEP],
};

const TONES = {
  plain: 'bg-sea-800 text-white',
  good: 'bg-hill-100 text-hill-900',
  bad: 'bg-coral-700 text-white',
  new: 'bg-sun-300 text-ink-900',
};

export const pinAt = ({ lat, lng }: LatLng): Pin => ({ latitude: lat, longitude: lng });

// Leaflet takes a string as HTML, so people's words reach it only inside an element.
const span = (textContent: string, className = ''): HTMLElement =>
  Object.assign(document.createElement('span'), { textContent, className });

export function addMarker(
  map: LeafletMap,
  { latitude, longitude }: Pin,
  onMove?: (to: Pin) => void,
): Marker {
  const icon = divIcon({ className: 'rounded-full', iconSize: [SIZE, SIZE] });
  const added = marker([latitude, longitude], {
    icon,
    draggable: Boolean(onMove),
    autoPan: true,
    riseOnHover: true,
  }).addTo(map);
  added.bindTooltip(span(''), { direction: 'top', offset: [0, -SIZE / 2] });
  if (!onMove) return added;

  added.on('dragend', () => onMove(pinAt(added.getLatLng())));
  added.getElement()?.addEventListener('keydown', (event) => {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const to = map.unproject(map.project(added.getLatLng()).add(step));
    onMove(pinAt(to));
  });
  return added;
}

/** In place, so that a marker keeps the keyboard's focus while it moves. */
export function redraw(
  drawn: Marker,
  { latitude, longitude, number, title, tone = 'plain' }: MapPin,
): void {
  const name = number ? `${number}. ${title}` : title;
  if (!drawn.getElement()?.classList.contains('leaflet-drag-target'))
    drawn.setLatLng([latitude, longitude]);
  // Where pins overlap, the stops that are still to do lie on top.
  drawn.setZIndexOffset(tone === 'good' ? 0 : SIZE);
  drawn.setTooltipContent(span(name));
  drawn.getElement()?.setAttribute('aria-label', name);
  drawn
    .getElement()
    ?.replaceChildren(
      span(
        String(number ?? '●'),
        `pointer-events-none grid size-full place-items-center rounded-full border-2 border-white font-sans text-xs font-bold shadow-md ${TONES[tone]}`,
      ),
    );
}
