import { HEADER_RULES, SHELLS } from '../../web/headers.ts';
import type { DeploySettings } from './settings.ts';

// Fetched only by whoever uploads: together they are over 600 MB.
const NETLIFY_CLI = 'netlify-cli@23.15.1';
export const VERCEL_CLI = 'vercel@58.10.0';

export interface Host {
  /** Where this host puts the visitor's address when it passes `/api` on. */
  clientIpHeader: string;
  /** The files, by name, that tell the host what the local gateway does. */
  files: (apiUrl: string) => Record<string, string>;
  credentials: (keyof DeploySettings)[];
  upload: (folder: string) => string[];
}

// Both hosts revalidate by default, and would send two values where two rules set one header.
const headerRules = HEADER_RULES.map(({ prefix, headers }) => ({
  prefix: prefix === '/' ? '' : prefix,
  headers: Object.entries(headers).filter(([, value]) => value !== 'no-cache'),
}));

const withBelow = (prefix: string, anything: string): string[] =>
  [prefix, `${prefix}/${anything}`].filter(Boolean);

const netlify: Host = {
  clientIpHeader: 'x-nf-client-connection-ip',
  files: (apiUrl) => ({
    _redirects: [
      `/api/* ${apiUrl}/api/:splat 200!`,
      ...SHELLS.flatMap(({ prefix, file }) =>
        withBelow(prefix, '*').map((path) => `${path} /${file} 200`),
      ),
    ].join('\n'),
    _headers: headerRules
      .flatMap(({ prefix, headers }) =>
        withBelow(prefix, '*').flatMap((path) => [
          path,
          ...headers.map(([name, value]) => `  ${name}: ${value}`),
        ]),
      )
      .join('\n'),
  }),
  credentials: ['NETLIFY_AUTH_TOKEN', 'NETLIFY_SITE_ID'],
  upload: (folder) => [
    'npx',
    '--yes',
    NETLIFY_CLI,
    'deploy',
    '--prod',
    '--no-build',
    '--dir',
    folder,
  ],
};

const vercel: Host = {
  clientIpHeader: 'x-vercel-forwarded-for',
  files(apiUrl) {
    const config = {
      rewrites: [
        { source: '/api/:path*', destination: `${apiUrl}/api/:path*` },
        ...SHELLS.flatMap(({ prefix, file }) =>
          withBelow(prefix, '(.*)').map((source) => ({ source, destination: `/${file}` })),
        ),
      ],
      headers: headerRules.flatMap(({ prefix, headers }) =>
        withBelow(prefix, '(.*)').map((source) => ({
          source,
          headers: headers.map(([key, value]) => ({ key, value })),
        })),
      ),
    };
    return { 'vercel.json': JSON.stringify(config, null, 2) };
  },
  credentials: ['VERCEL_TOKEN', 'VERCEL_ORG_ID', 'VERCEL_PROJECT_ID'],
  upload: (folder) => ['npx', '--yes', VERCEL_CLI, 'deploy', folder, '--prod', '--yes'],
};

export const HOSTS = { netlify, vercel };
