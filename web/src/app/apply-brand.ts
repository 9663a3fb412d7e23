import type { Brand } from '@contract/site/brand.ts';
import { accentProperties } from '@domain/accent.ts';
import { brandStamp, iconsOf } from '@domain/brand.ts';

/** In the open page, what `prerender/brand.ts` does to the HTML. */
export function applyBrand(brand: Brand): void {
  const { style, dataset } = document.documentElement;
  for (const [name, shade] of Object.entries(accentProperties(brand.accent))) {
    style.setProperty(name, shade);
  }
  const { favicon, icon } = iconsOf(brand.logo);
  document.querySelector('link[rel="icon"]')?.setAttribute('href', favicon);
  document.querySelector('link[rel="apple-touch-icon"]')?.setAttribute('href', icon);
  document.querySelector('meta[name="geo.placename"]')?.setAttribute('content', brand.place);
  dataset.brand = brandStamp(brand);
}
