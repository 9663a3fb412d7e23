import { getAreaMap } from '../../supabase/functions/_shared/contract/settings/areas.ts';
import { listPlans } from '../../supabase/functions/_shared/contract/plans/plans.ts';
import { getSite } from '../../supabase/functions/_shared/contract/site/site.ts';
import { getHomePage } from '../../supabase/functions/_shared/contract/site/home-page.ts';
import { picturePath } from '../../supabase/functions/_shared/domain/brand.ts';
import type { Snapshot } from './render-page.ts';

/** The hero's photo or, without one, a frame of the site's own film. */
function sharePicture(siteUrl: string, snapshot: Snapshot): string {
  const hero = getHomePage.response.optional().parse(snapshot[getHomePage.path])?.pictures.hero;
  return new URL(hero ? picturePath(hero.share) : '/share.jpg', siteUrl).href;
}

const OPENING_HOURS: Record<string, string> = { 'Weekdays, 8AM-5PM AST': 'Mo-Fr 08:00-17:00' };

export const NOINDEX = '<meta name="robots" content="noindex"/>';

/** The tags that need the site's address, which only the build knows. */
export function addressTags(siteUrl: string, path: string, home: Snapshot): string {
  const url = new URL(path, siteUrl).href;
  return [
    `<link rel="canonical" href="${url}"/>`,
    `<meta property="og:url" content="${url}"/>`,
    '<meta property="og:type" content="website"/>',
    `<meta property="og:image" content="${sharePicture(siteUrl, home)}"/>`,
    '<meta name="twitter:card" content="summary_large_image"/>',
  ].join('');
}

/** schema.org's description of the business, as far as the build has been told of it. */
export function localBusiness(siteUrl: string, snapshot: Snapshot): object {
  const site = getSite.response.optional().parse(snapshot[getSite.path]);
  const areas = getAreaMap.response.optional().parse(snapshot[getAreaMap.path]);
  const plans = listPlans.response.optional().parse(snapshot[listPlans.path]);
  return {
    '@context': 'https://schema.org',
    '@type': 'LocalBusiness',
    name: site?.businessName,
    telephone: site?.primaryPhone,
    email: site?.email,
    url: new URL('/', siteUrl).href,
    image: sharePicture(siteUrl, snapshot),
    address: {
      '@type': 'PostalAddress',
      addressLocality: site?.brand.place,
      addressRegion: 'VI',
      addressCountry: 'US',
    },
    // Hours in the owner's own words cannot be put in schema.org's notation.
    openingHours: OPENING_HOURS[`${site?.brand.officeDays}, ${site?.brand.officeHours}`],
    areaServed: areas?.map(({ name }) => ({
      '@type': 'Place',
      name: `${name}, ${site?.brand.place}`,
    })),
    makesOffer: plans?.map(({ name, price, pickupPrice }) => ({
      '@type': 'Offer',
      name,
      priceSpecification: {
        '@type': 'UnitPriceSpecification',
        priceCurrency: 'USD',
        ...(pickupPrice && Number(price) === 0
          ? { price: pickupPrice, unitText: 'pickup' }
          : { price, unitCode: 'MON' }),
      },
    })),
  };
}

export function sitemap(siteUrl: string, paths: string[]): string {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...paths.map((path) => `  <url><loc>${new URL(path, siteUrl).href}</loc></url>`),
    '</urlset>\n',
  ].join('\n');
}

/** Nothing is disallowed: a crawler must fetch a page to see its noindex, and /api to draw one. */
export function robots(siteUrl: string): string {
  return `User-agent: *\nAllow: /\n\nSitemap: ${new URL('/sitemap.xml', siteUrl).href}\n`;
}
