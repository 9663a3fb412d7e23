export const TILE_CHOICES = ['none', 'openstreetmap', 'usgs'] as const;
export type TileChoice = (typeof TILE_CHOICES)[number];

interface TileSource {
  label: string;
  url: string;
  credit: { text: string; href: string };
  /** The closest zoom for which it has tiles. */
  deepestZoom: number;
}

/** Neither needs a key. The site's content security policy allows pictures from these hosts alone. */
export const TILE_SOURCES: Record<Exclude<TileChoice, 'none'>, TileSource> = {
  openstreetmap: {
    label: 'Roads, from OpenStreetMap',
    url: 'https://tile.openstreetmap.org/{z}/{x}/{y}.png',
    credit: {
      text: '© OpenStreetMap contributors',
      href: 'https://www.openstreetmap.org/copyright',
    },
    deepestZoom: 19,
  },
  usgs: {
    label: 'Aerial photos, from the USGS',
    url: 'https://basemap.nationalmap.gov/arcgis/rest/services/USGSImageryOnly/MapServer/tile/{z}/{y}/{x}',
    credit: {
      text: 'USGS The National Map',
      href: 'https://www.usgs.gov/programs/national-geospatial-program/national-map',
    },
    deepestZoom: 16,
  },
};
