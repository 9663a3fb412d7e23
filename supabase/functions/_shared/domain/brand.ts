export interface Size {
  width: number;
  height: number;
}

export function picturePath(id: string): string {
  return `/api/site-pictures/${id}`;
}

/** The largest size of the same shape that fits the box. */
export function fitWithin({ width, height }: Size, box: Size): Size {
  const scale = Math.min(box.width / width, box.height / height);
  return { width: Math.round(width * scale) || 1, height: Math.round(height * scale) || 1 };
}

/** "St. John, U.S. Virgin Islands" */
export function whereabouts({ place, region }: { place: string; region: string }): string {
  return region ? `${place}, ${region}` : place;
}

/** The product's drawn map is of this island, and means nothing to a business on another. */
export function isStJohn({ place }: { place: string }): boolean {
  return /\b(st\.?|saint) ?john\b/i.test(place);
}

/** What was typed one to a line. */
export function linesOf(text: string): string[] {
  return text.split(/\s*\n\s*/).filter(Boolean);
}

type Icons = Record<'favicon' | 'icon' | 'largeIcon', string>;

/** The paths of the owner's icons or, with no logo, of the site's own. */
export function iconsOf(logo: Icons | null): Icons {
  return {
    favicon: logo ? picturePath(logo.favicon) : '/favicon.svg',
    icon: logo ? picturePath(logo.icon) : '/icons/driver-192.png',
    largeIcon: logo ? picturePath(logo.largeIcon) : '/icons/driver-512.png',
  };
}

/** Tells whether a page's head was written for this brand. */
export function brandStamp(brand: {
  accent: string | null;
  logo: Icons | null;
  place: string;
}): string {
  return [brand.accent, brand.logo?.icon, brand.place].join();
}
