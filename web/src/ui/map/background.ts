import { TILE_SOURCES, type TileChoice } from '@domain/map-tiles.ts';
import { imageOverlay, latLngBounds, tileLayer, type Layer } from 'leaflet';
import sketch from '@/assets/island-map.svg';

/** The corners of the site's own picture of the island. */
export const ISLAND = latLngBounds([18.286, -64.82], [18.386, -64.6431]);

export const CLOSEST_ZOOM = 19;

export function background(tiles: TileChoice): Layer {
  if (tiles === 'none') {
    return imageOverlay(sketch, ISLAND, { attribution: 'The coast and roads are only a sketch' });
  }
  const { url, credit, deepestZoom } = TILE_SOURCES[tiles];
  return tileLayer(url, {
    attribution: `<a href="${credit.href}" target="_blank" rel="noreferrer">${credit.text}</a>`,
    maxNativeZoom: deepestZoom,
    maxZoom: CLOSEST_ZOOM,
  });
}
