import type { Line } from './banner.ts';
import { addSamples, settleSamples } from './samples.ts';
import type { StackSettings } from './settings.ts';
import { addStaff, FIRST_ADMIN } from './staff.ts';
import type { Backend, BackendOptions } from './start-backend.ts';

/** Samples would be charged and mailed for real where a real key is given. */
function wantsSamples({ DEMO, STRIPE_SECRET_KEY, RESEND_API_KEY }: StackSettings): boolean {
  return DEMO !== false && !STRIPE_SECRET_KEY && !RESEND_API_KEY;
}

async function isAdminPassword({ database }: Backend, password: string): Promise<boolean> {
  // pgcrypto reads only its own hashes. One that Supabase Lite wrote is a changed password.
  const matches = await database.query(
    `select from auth.users join public.staff using (id)
     where username = $1 and case when encrypted_password like '$2a$%'
       then encrypted_password = extensions.crypt($2, encrypted_password) end`,
    [FIRST_ADMIN.username, password],
  );
  return matches.length > 0;
}

/** Gives a stack without staff its admin and its samples. Either way, lists the logins to print. */
export async function ensureFirstStart(
  backend: Backend,
  { settings, secrets, siteUrl }: BackendOptions,
  innerUrl: string,
): Promise<Line[]> {
  const password = settings.ADMIN_PASSWORD ?? secrets.generatedPassword;
  if ((await backend.database.query('select from public.staff limit 1')).length === 0) {
    await addStaff(backend.access, FIRST_ADMIN, password);
    if (wantsSamples(settings)) await addSamples(backend, settings.DATA_DIR, innerUrl, password);
  }

  const shown = settings.ADMIN_PASSWORD ? 'as in ADMIN_PASSWORD' : password;
  const hint = (await isAdminPassword(backend, password)) ? shown : 'as you set it';
  const samples = await settleSamples(backend, settings.DATA_DIR);
  return [
    ['Admin', `${siteUrl}/admin  username ${FIRST_ADMIN.username}, password ${hint}`],
    ...samples.map(([label, text]): Line => [label, text.replace(/^\//, `${siteUrl}/`)]),
  ];
}
