import { resolve } from 'node:path';
import { z } from 'zod';
import { Refusal } from './refusal.ts';

const onOrOff = z.stringbool('must be 1 or 0');
const NOT_A_PORT = 'must be a port number, up to 65535';

export const postgresUrl = z.url({
  protocol: /^postgres(ql)?$/,
  error: ({ input }) => (input ? 'must start with postgresql://' : undefined),
});

const supabaseStatus = z
  .string()
  .transform((json): unknown => (/^\s*\{.*\}\s*$/s.test(json) ? JSON.parse(json) : undefined))
  .pipe(
    z.object(
      {
        API_URL: z.url(),
        DB_URL: postgresUrl,
        PUBLISHABLE_KEY: z.string(),
        SECRET_KEY: z.string(),
      },
      'must be what `supabase status -o json` prints',
    ),
  );

const stackSettings = z.object({
  PORT: z.coerce
    .number(NOT_A_PORT)
    .int(NOT_A_PORT)
    .min(0, NOT_A_PORT)
    .max(65535, NOT_A_PORT)
    .default(3000),
  DATA_DIR: z
    .string()
    .default('.data')
    .transform((folder) => resolve(folder)),
  DATABASE_URL: postgresUrl.optional(),
  SUPABASE_STATUS: supabaseStatus.optional(),
  SUPABASE_AUTH_ENABLE_SIGNUP: onOrOff.optional(),
  ADMIN_PASSWORD: z
    .string()
    .refine((password) => Buffer.byteLength(password) <= 72, 'must be at most 72 bytes')
    .optional(),
  DEMO: onOrOff.optional(),
  PAGES: onOrOff.default(true),
  BUILD_HOOK: onOrOff.default(true),
  SCHEDULER: onOrOff.default(true),
  STRIPE: onOrOff.default(true),
  TEXTS: onOrOff.default(true),
  MAIL_CALLS_PER_SECOND: z.coerce
    .number('must be a number')
    .int('must be a whole number')
    .positive('must be at least 1')
    .optional(),
  CLOCK: z.coerce.date('must be a time such as 2027-03-15T14:00:00Z').optional(),
  TRUST_TEST_ADDRESS: onOrOff.default(false),
  STRIPE_SECRET_KEY: z.string().optional(),
  STRIPE_WEBHOOK_SECRET: z.string().optional(),
  STRIPE_PORTAL_CONFIGURATION: z.string().optional(),
  RESEND_API_KEY: z.string().optional(),
  MAIL_FROM: z.string().default('Love City Hauling <hello@example.com>'),
});

export type StackSettings = z.infer<typeof stackSettings>;

/** Names every setting that is missing or wrong, a line each. An empty one counts as unset. */
export function parseSettings<Settings>(
  schema: z.ZodType<Settings>,
  env: NodeJS.ProcessEnv,
): Settings {
  const given = Object.fromEntries(Object.entries(env).filter(([, value]) => value?.trim()));
  const { data, error } = schema.safeParse(given, {
    error: ({ input }) => (input === undefined ? 'is missing' : 'is not valid'),
  });
  if (!error) return data;
  throw new Refusal(
    error.issues.map(({ path, message }) => `${path.join()} ${message}.`).join('\n'),
  );
}

export function readStackSettings(env: NodeJS.ProcessEnv): StackSettings {
  return parseSettings(stackSettings, env);
}
