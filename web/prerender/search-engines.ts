import { getAreaMap } from '../../supabase/functions/_shared/contract/settings/areas.ts';
import { listPlans } from '../../supabase/functions/_shared/contract/plans/plans.ts';
import { getSite } from '../../supabase/functions/_shared/contract/site/site.ts';
import type { Snapshot } from './render-page.ts';

const SHARE_PICTURE = '/share.jpg';

export const NOINDEX = '<meta name="robots" content="noindex"/>';

/** The tags that need the site's address, which only the build knows. */
export function addressTags(siteUrl: string, path: string): string {
  const url = new URL(path, siteUrl).href;
  return [
    `<link rel="canonical" href="${url}"/>`,
    `<meta property="og:url" content="${url}"/>`,
    '<meta property="og:type" content="website"/>',
    `<meta property="og:image" content="${new URL(SHARE_PICTURE, siteUrl).href}"/>`,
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
    image: new URL(SHARE_PICTURE, siteUrl).href,
    address: {
      '@type': 'PostalAddress',
      addressLocality: 'St. John',
      addressRegion: 'VI',
      addressCountry: 'US',
    },
    openingHours: 'Mo-Fr 08:00-17:00',
    areaServed: areas?.map(({ name }) => ({ '@type': 'Place', name: `${name}, St. John` })),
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
