import { readFile } from 'node:fs/promises';
import { parseEnv } from 'node:util';
import { expect, test } from 'vitest';
import { inProject } from '../../local/project.ts';
import { parseDeploySettings } from './settings.ts';

function problemsOf(given: any) {
  try {
    return parseDeploySettings(given);
  } catch (error: any) {
    return error.message.split('\n  ').slice(1);
  }
}

test('the example file, left as it is, has all that is missing named at once', async () => {
  const example = parseEnv(await readFile(inProject('.env.example'), 'utf8'));
  expect(problemsOf(example)).toEqual(
    [
      'SUPABASE_PROJECT_REF',
      'SUPABASE_ACCESS_TOKEN',
      'SUPABASE_PUBLISHABLE_KEY',
      'SUPABASE_SECRET_KEY',
      'DATABASE_URL',
      'SITE_URL',
      'RESEND_API_KEY',
      'MAIL_FROM',
      'ADMIN_EMAIL',
    ].map((name) => `${name} is missing.`),
  );
});

test.for([
  ['SUPABASE_SECRET_KEY', 'sb_publishable_x', 'must start with sb_secret_.'],
  ['STRIPE_SECRET_KEY', 'pk_live_x', 'must start with sk_live_ or sk_test_.'],
  ['SITE_URL', 'http://hauling.test', 'must start with https://.'],
  [
    'DATABASE_URL',
    'postgresql://postgres:[YOUR-PASSWORD]@db.test/postgres',
    'must have the real password in it.',
  ],
  [
    'SITE_BUILD_HOOK_URL',
    'https://hauling.test',
    'must be the address of a Netlify build hook or a Vercel deploy hook.',
  ],
  ['ADMIN_PASSWORD', 'short', 'will not do. Password must be at least 12 characters long.'],
] as const)('%s=%s is explained', ([name, value, reason]) => {
  expect(problemsOf({ [name]: value })).toContain(`${name} ${reason}`);
});
