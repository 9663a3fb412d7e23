import { getSite } from '../../supabase/functions/_shared/contract/site/site.ts';
import { SECURITY_HEADERS } from '../../web/headers.ts';
import { ask, type Check } from './check.ts';
import { clientAddress } from './client-address-check.ts';
import { prerendered } from './prerender-check.ts';

const health: Check<string> = {
  name: 'Health',
  async examine(siteUrl) {
    const response = await ask(`${siteUrl}/api/health`);
    const isWell = response.ok && (await response.text()) === '{"status":"ok"}';
    return isWell ? [] : [`/api/health answered ${response.status}, and not that all is well.`];
  },
  remedy:
    "Read the api function's log. Resume the Supabase project if it is paused, and run npm run deploy to restore the function and the /api rewrite.",
};

const headers: Check<string> = {
  name: 'Headers',
  async examine(siteUrl) {
    const [home, admin] = await Promise.all([ask(siteUrl), ask(`${siteUrl}/admin/settings`)]);
    const missing = Object.keys(SECURITY_HEADERS).filter((name) => !home.headers.has(name));
    return [
      ...(missing.length > 0 ? [`The home page lacks ${missing.join(', ')}.`] : []),
      ...(admin.ok ? [] : [`An admin page answered ${admin.status}.`]),
      ...(admin.headers.has('X-Robots-Tag') ? [] : ['Admin pages are open to search engines.']),
    ];
  },
  remedy:
    'Upload the whole folder that npm run deploy builds for your host, with its _headers and _redirects or vercel.json.',
};

const PLACEHOLDER = /^Love City Hauling$|555\D*01\d\d|@example\.(com|org|net)$/;

const placeholders: Check<string> = {
  name: 'Business details',
  async examine(siteUrl) {
    const site = getSite.response.parse(await (await ask(`${siteUrl}${getSite.path}`)).json());
    return [site.businessName, site.primaryPhone, site.secondaryPhone, site.email].flatMap(
      (detail) => (detail && PLACEHOLDER.test(detail) ? [`"${detail}" is a placeholder.`] : []),
    );
  },
  remedy: 'Enter your own under Settings in the admin area.',
};

/** These need no key. */
export const siteChecks = [health, headers, clientAddress, placeholders, prerendered];
