import { parseEnv } from 'node:util';
import { z } from 'zod';
import { readIfPresent } from '../../local/json-file.ts';
import { inProject } from '../../local/project.ts';
import { messageOf, Refusal } from '../../local/refusal.ts';
import { parseSettings, postgresUrl } from '../../local/settings.ts';
import { newPassword } from '../../supabase/functions/_shared/contract/sessions/password.ts';

export const SETTINGS_FILE = '.env.production';

const text = z.string().trim();
const startingWith = (prefix: string): z.ZodString =>
  text.startsWith(prefix, `must start with ${prefix}`);

const eachSetting = z.object({
  SUPABASE_PROJECT_REF: text.regex(
    /^[a-z]{20}$/,
    "must be the 20 letters in the project's address",
  ),
  SUPABASE_ACCESS_TOKEN: startingWith('sbp_'),
  SUPABASE_PUBLISHABLE_KEY: startingWith('sb_publishable_'),
  SUPABASE_SECRET_KEY: startingWith('sb_secret_'),
  DATABASE_URL: postgresUrl.refine(
    (url) => !url.includes('[YOUR-PASSWORD]'),
    'must have the real password in it',
  ),
  SITE_URL: z
    .url({
      protocol: /^https$/,
      error: ({ input }) => (input ? 'must start with https://' : undefined),
    })
    .transform((url) => new URL(url).origin),
  SITE_HOST: text.toLowerCase().pipe(z.enum(['netlify', 'vercel'], 'must be netlify or vercel')),
  NETLIFY_AUTH_TOKEN: text.optional(),
  NETLIFY_SITE_ID: text.optional(),
  VERCEL_TOKEN: text.optional(),
  VERCEL_ORG_ID: text.optional(),
  VERCEL_PROJECT_ID: text.optional(),
  SITE_BUILD_HOOK_URL: text
    .regex(
      /^https:\/\/api\.(netlify\.com\/build_hooks|vercel\.com\/v1\/integrations\/deploy)\/\S+$/,
      'must be the address of a Netlify build hook or a Vercel deploy hook',
    )
    .optional(),
  RESEND_API_KEY: startingWith('re_'),
  MAIL_FROM: text.regex(
    /^([^<>"\\]+<[^<>\s]+@[^<>\s]+>|[^<>\s]+@[^<>\s]+)$/,
    'must look like Name <office@example.com>',
  ),
  RESEND_WEBHOOK_SECRET: startingWith('whsec_').optional(),
  TWILIO_ACCOUNT_SID: startingWith('AC').optional(),
  TWILIO_AUTH_TOKEN: text.optional(),
  TWILIO_FROM: text.regex(/^\+1\d{10}$/, 'must look like +13405550100').optional(),
  STRIPE_SECRET_KEY: text
    .regex(/^[sr]k_(live|test)_/, 'must start with sk_live_ or sk_test_')
    .optional(),
  ADMIN_EMAIL: text.toLowerCase().pipe(z.email()),
  ADMIN_PASSWORD: z
    .string()
    .superRefine((password, context) => {
      const reason = newPassword.safeParse(password).error?.issues[0]?.message;
      if (reason) context.addIssue(`will not do. ${reason}`);
    })
    .optional(),
});

/** All that building the site needs. None of it is secret. */
export const siteSettings = eachSetting.pick({
  SUPABASE_PROJECT_REF: true,
  SITE_URL: true,
  SITE_HOST: true,
});

export function supabaseUrlOf({ SUPABASE_PROJECT_REF }: z.infer<typeof siteSettings>): string {
  return `https://${SUPABASE_PROJECT_REF}.supabase.co`;
}

const deploySettings = eachSetting
  .refine(
    ({ TWILIO_ACCOUNT_SID, TWILIO_AUTH_TOKEN, TWILIO_FROM }) =>
      [0, 3].includes([TWILIO_ACCOUNT_SID, TWILIO_AUTH_TOKEN, TWILIO_FROM].filter(Boolean).length),
    {
      path: ['TWILIO_ACCOUNT_SID'],
      error: 'goes with TWILIO_AUTH_TOKEN and TWILIO_FROM: set all three, or none',
    },
  )
  .transform((settings) => ({
    ...settings,
    SUPABASE_URL: supabaseUrlOf(settings),
    MANAGEMENT_API_URL: 'https://api.supabase.com',
    RESEND_API_URL: 'https://api.resend.com',
    TWILIO_API_URL: 'https://api.twilio.com',
  }));

export type DeploySettings = z.infer<typeof deploySettings>;

export function parseDeploySettings(given: NodeJS.ProcessEnv): DeploySettings {
  try {
    return parseSettings(deploySettings, given);
  } catch (error) {
    const problems = messageOf(error).replace(/^/gm, '  ');
    throw new Refusal(
      `Nothing was changed. In ${SETTINGS_FILE} (start from .env.example):\n${problems}`,
    );
  }
}

/** From the file where there is one, so that no key left in a shell is deployed by mistake. */
export async function readGivenSettings(): Promise<NodeJS.ProcessEnv> {
  const file = await readIfPresent(inProject(SETTINGS_FILE));
  if (file === undefined) return process.env;
  return z.record(z.string(), z.string()).parse(parseEnv(file.replace(/^\uFEFF/, '')));
}
