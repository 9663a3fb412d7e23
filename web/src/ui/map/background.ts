import { TILE_SOURCES, type TileChoice } from '@domain/map-tiles.ts';
import {
  imageOverlay,
  latLngBounds,
  layerGroup,
  tileLayer,
  type LatLngBounds,
  type Layer,
} from 'leaflet';
import sketch from '@/assets/island-map.svg';
import { servesStJohn } from '@/lib/place.ts';

/** The corners of the site's own picture of the island. */
const ST_JOHN = latLngBounds([18.286, -64.82], [18.386, -64.6431]);
const TERRITORY = latLngBounds([17.65, -65.1], [18.42, -64.55]);

/** What a map with no pins shows. */
export const wholeArea = (): LatLngBounds => (servesStJohn() ? ST_JOHN : TERRITORY);

export const CLOSEST_ZOOM = 19;

export function background(tiles: TileChoice): Layer {
  if (tiles === 'none') {
    if (!servesStJohn()) return layerGroup();
    return imageOverlay(sketch, ST_JOHN, { attribution: 'The coast and roads are only a sketch' });
  }
  const { url, credit, deepestZoom } = TILE_SOURCES[tiles];
  return tileLayer(url, {
    attribution: `<a href="${credit.href}" target="_blank" rel="noreferrer">${credit.text}</a>`,
    maxNativeZoom: deepestZoom,
    maxZoom: CLOSEST_ZOOM,
  });
}
