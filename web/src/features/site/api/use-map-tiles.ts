import type { TileChoice } from '@domain/map-tiles.ts';
import { useSite } from './use-site.ts';

/** None until the setting is known, so that no tile is asked for by mistake. */
export function useMapTiles(): TileChoice {
  return useSite((site) => site.mapTiles).data ?? 'none';
}
