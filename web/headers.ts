import { TILE_SOURCES } from '../supabase/functions/_shared/domain/map-tiles.ts';

const TILE_HOSTS = Object.values(TILE_SOURCES).map(({ url }) => new URL(url).origin);

const CONTENT_SECURITY_POLICY = {
  'default-src': "'none'",
  'script-src': "'self'",
  'style-src': "'self'",
  'font-src': "'self'",
  // Pickup photos are fetched with a token, or taken on the phone, and shown from memory.
  'img-src': `'self' blob: ${TILE_HOSTS.join(' ')}`,
  'media-src': "'self'",
  'connect-src': "'self'",
  'worker-src': "'self'",
  'manifest-src': "'self'",
  'base-uri': "'none'",
  'form-action': "'self'",
  'frame-ancestors': "'none'",
};

export const SECURITY_HEADERS = {
  'Content-Security-Policy': Object.entries(CONTENT_SECURITY_POLICY)
    .map((directive) => directive.join(' '))
    .join('; '),
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Permissions-Policy': 'camera=(self), geolocation=(self), microphone=(), payment=()',
  'Referrer-Policy': 'strict-origin-when-cross-origin',
  'Strict-Transport-Security': 'max-age=31536000',
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'DENY',
};

export interface Shell {
  /** Every page under it is answered with `file`, and kept out of search engines. */
  prefix: string;
  file: string;
  /** Under `src/pages`: the area's reads and then its code, which `file` asks for at once. */
  modules: string[];
  /** The browser opens it again without asking, and `replace-old-shell.ts` asks afterwards. */
  isKept?: true;
}

export const SHELLS: Shell[] = [
  {
    prefix: '/admin',
    file: 'shells/admin.html',
    modules: ['admin/admin-reads.ts', 'admin/admin-routes.tsx'],
    isKept: true,
  },
  {
    prefix: '/checkout',
    file: 'app.html',
    modules: ['public/checkout-reads.ts', 'public/public-routes.tsx'],
  },
  {
    prefix: '/customer',
    file: 'shells/customer.html',
    modules: ['customer/customer-reads.ts', 'customer/customer-routes.tsx'],
    isKept: true,
  },
  {
    prefix: '/driver',
    file: 'shells/driver.html',
    modules: ['driver/driver-reads.ts', 'driver/driver-routes.tsx'],
  },
  {
    prefix: '/pay',
    file: 'shells/pay.html',
    modules: ['public/pay-reads.ts', 'public/public-routes.tsx', 'public/pay-page.tsx'],
  },
];

// Long enough for a customer who looks once a month. A shell holds nothing of anyone's.
const KEPT_SHELL = { 'Cache-Control': `public, max-age=${45 * 24 * 60 * 60}` };

export interface HeaderRule {
  /** Matches this path and everything below it. */
  prefix: string;
  headers: Record<string, string>;
}

/** Where two rules set the same header, the later one wins. */
export const HEADER_RULES: HeaderRule[] = [
  { prefix: '/', headers: { ...SECURITY_HEADERS, 'Cache-Control': 'no-cache' } },
  // The name of every file here holds a hash of its content.
  { prefix: '/assets', headers: { 'Cache-Control': 'public, max-age=31536000, immutable' } },
  ...SHELLS.map(({ prefix, isKept }) => ({
    prefix,
    headers: { 'X-Robots-Tag': 'noindex', ...(isKept && KEPT_SHELL) },
  })),
];

function isUnder(prefix: string, path: string): boolean {
  return prefix === '/' || path === prefix || path.startsWith(`${prefix}/`);
}

export function shellFor(path: string): Shell | undefined {
  return SHELLS.find(({ prefix }) => isUnder(prefix, path));
}

export function headersFor(path: string): Record<string, string> {
  const rules = HEADER_RULES.filter(({ prefix }) => isUnder(prefix, path));
  return Object.fromEntries(rules.flatMap(({ headers }) => Object.entries(headers)));
}
