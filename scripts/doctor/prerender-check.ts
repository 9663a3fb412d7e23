import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { ask, type Check } from './check.ts';

const SNAPSHOT = /<script id="snapshot"[^>]*>(.*?)<\/script>/s;

/** What the office edits, by the call that gives it. */
const EDITED = {
  '/api/site': 'business details',
  '/api/site-content': 'text',
  '/api/home-page': 'pictures, cards or wording',
  '/api/pricing-plans': 'plans',
  '/api/legal/terms': 'terms',
};

const timeless = (json: string): unknown =>
  JSON.parse(json, (name, value: unknown) => (['now', 'today'].includes(name) ? undefined : value));

async function builtWith(url: string): Promise<Record<string, unknown>> {
  const [, json = '{}'] = SNAPSHOT.exec(await (await ask(url)).text()) ?? [];
  return z.record(z.string(), z.unknown()).parse(timeless(json));
}

export const prerendered: Check<string> = {
  name: 'Search engines',
  async examine(siteUrl) {
    const built = {
      ...(await builtWith(`${siteUrl}/terms-of-service`)),
      ...(await builtWith(siteUrl)),
    };
    const problems: string[] = [];
    for (const [path, what] of Object.entries(EDITED)) {
      const current = timeless(await (await ask(siteUrl + path)).text());
      if (!isDeepStrictEqual(built[path], current)) problems.push(`They read older ${what}.`);
    }
    return problems;
  },
  remedy:
    "Allow 15 minutes after an edit. Then read the host's build log, or set SITE_BUILD_HOOK_URL and run npm run deploy.",
};
