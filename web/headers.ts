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

/** Every page under these is answered with `app.html`, and kept out of search engines. */
export const SHELL_PREFIXES = ['/admin', '/checkout', '/customer', '/driver', '/pay'];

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
  ...SHELL_PREFIXES.map((prefix) => ({ prefix, headers: { 'X-Robots-Tag': 'noindex' } })),
];

function isUnder(prefix: string, path: string): boolean {
  return prefix === '/' || path === prefix || path.startsWith(`${prefix}/`);
}

export function usesShell(path: string): boolean {
  return SHELL_PREFIXES.some((prefix) => isUnder(prefix, path));
}

export function headersFor(path: string): Record<string, string> {
  const rules = HEADER_RULES.filter(({ prefix }) => isUnder(prefix, path));
  return Object.fromEntries(rules.flatMap(({ headers }) => Object.entries(headers)));
}
