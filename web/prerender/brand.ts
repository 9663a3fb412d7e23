import { readFile } from 'node:fs/promises';
import type { Brand } from '../../supabase/functions/_shared/contract/site/brand.ts';
import { accentProperties, shadesOf } from '../../supabase/functions/_shared/domain/accent.ts';
import { brandStamp, iconsOf } from '../../supabase/functions/_shared/domain/brand.ts';

const MANIFESTS = ['customer.webmanifest', 'driver.webmanifest'];
const OWN_ICONS = iconsOf(null);

const escaped = (text: string): string =>
  text.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** A file of its own, since the Content-Security-Policy allows no style in the page. */
export function accentSheet(brand: Brand | undefined): string | undefined {
  return brand?.accent ? `assets/accent-${brand.accent.slice(1)}.css` : undefined;
}

function withIcons(text: string, { logo }: Brand): string {
  const { favicon, icon, largeIcon } = iconsOf(logo);
  return text
    .replaceAll(OWN_ICONS.favicon, favicon)
    .replaceAll(OWN_ICONS.icon, icon)
    .replaceAll(OWN_ICONS.largeIcon, largeIcon);
}

/** The frame of every page, with the owner's icons and colour from its first paint. */
export function brandedTemplate(template: string, brand: Brand | undefined): string {
  if (!brand) return template;
  const sheet = accentSheet(brand);
  const tags = [
    `<meta name="geo.placename" content="${escaped(brand.place)}"/>`,
    sheet ? `<link rel="stylesheet" href="/${sheet}"/>` : '',
  ];
  return withIcons(template, brand)
    .replace('<html', () => `<html data-brand="${escaped(brandStamp(brand))}"`)
    .replace('</head>', () => `${tags.join('')}</head>`);
}

/** By name: the accent's stylesheet, and the manifests of the two apps for a home screen. */
export async function brandFiles(brand: Brand | undefined): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  for (const name of MANIFESTS) {
    const own = await readFile(new URL(`../public/${name}`, import.meta.url), 'utf8');
    const branded =
      brand && withIcons(own, brand).replace(shadesOf(null)[900], shadesOf(brand.accent)[900]);
    files.set(name, branded ?? own);
  }
  const sheet = accentSheet(brand);
  if (brand && sheet) {
    const lines = Object.entries(accentProperties(brand.accent)).map((pair) => pair.join(':'));
    files.set(sheet, `:root{${lines.join(';')}}\n`);
  }
  return files;
}
