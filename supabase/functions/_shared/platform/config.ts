import { z } from 'zod';

const url = z.url({ protocol: /^https?$/ }).overwrite((address) => address.replace(/\/+$/, ''));

// Supabase injects its keys as a JSON object, by name.
const defaultKey = z
  .string()
  .transform((json, context): unknown => {
    try {
      return JSON.parse(json);
    } catch {
      context.addIssue('must be a JSON object of keys');
      return z.NEVER;
    }
  })
  .pipe(z.object({ default: z.string() }))
  .transform((keys) => keys.default);

const environment = z
  .object({
    SUPABASE_URL: url,
    SUPABASE_PUBLISHABLE_KEYS: defaultKey,
    SUPABASE_SECRET_KEYS: defaultKey,
    SITE_URL: url,
    JOBS_SECRET: z.string().min(16, 'must be at least 16 characters'),
    CLIENT_IP_HEADER: z.string().regex(/^[\w-]+$/, 'must be the name of a header'),
    CALENDAR_SOURCES: z
      .string()
      .transform((list) => list.split(/[\s,]+/).filter(Boolean))
      .pipe(z.array(z.url({ protocol: /^https?$/ })))
      .default([]),
    SITE_BUILD_HOOK_URL: url.optional(),
    SITE_BUILD_EVERY_MINUTES: z.coerce.number().int().min(0).default(10),
    MAIL_FROM: z.string(),
    RESEND_API_KEY: z.string(),
    RESEND_API_URL: url.default('https://api.resend.com'),
    RESEND_WEBHOOK_SECRET: z.string().startsWith('whsec_', 'must start with whsec_').optional(),
    TWILIO_ACCOUNT_SID: z.string().optional(),
    TWILIO_AUTH_TOKEN: z.string().optional(),
    TWILIO_FROM: z.string().optional(),
    TWILIO_API_URL: url.default('https://api.twilio.com'),
    STRIPE_SECRET_KEY: z.string().optional(),
    STRIPE_WEBHOOK_SECRET: z.string().optional(),
    STRIPE_PORTAL_CONFIGURATION: z.string().optional(),
    STRIPE_API_URL: url.default('https://api.stripe.com'),
  })
  .refine((env) => !env.STRIPE_SECRET_KEY || env.STRIPE_WEBHOOK_SECRET, {
    path: ['STRIPE_WEBHOOK_SECRET'],
    error: 'is needed with STRIPE_SECRET_KEY',
    when: () => true,
  })
  .refine((env) => !env.TWILIO_ACCOUNT_SID || (env.TWILIO_AUTH_TOKEN && env.TWILIO_FROM), {
    path: ['TWILIO_ACCOUNT_SID'],
    error: 'needs TWILIO_AUTH_TOKEN and TWILIO_FROM',
    when: () => true,
  });

export interface SupabaseConfig {
  url: string;
  publishableKey: string;
  secretKey: string;
}

export interface StripeConfig {
  apiUrl: string;
  secretKey: string;
  webhookSecret: string;
  /** Left out, the billing portal uses the account's default configuration. */
  portalConfiguration: string | undefined;
}

export interface MailConfig {
  apiUrl: string;
  apiKey: string;
  /** Only its address is used: the name beside it is the business's. */
  from: string;
  /** Left out, no bounce is heard of. */
  webhookSecret?: string;
}

export interface TwilioConfig {
  apiUrl: string;
  accountSid: string;
  authToken: string;
  /** Our number, as +13405550100. */
  from: string;
}

export interface BuildHook {
  url: string;
  /** Hosts charge for builds, so an hour of editing asks for only a few. */
  everyMinutes: number;
}

export interface Config {
  siteUrl: string;
  jobsSecret: string;
  clientIpHeader: string;
  /** Beginnings of addresses that rental calendars may have, beside those of the booking sites. */
  calendarSources: string[];
  /** Null without one: the prerendered pages then change only with a deploy. */
  buildHook: BuildHook | null;
  supabase: SupabaseConfig;
  mail: MailConfig;
  /** Null without an account: nobody is then texted. */
  twilio: TwilioConfig | null;
  /** Null without a key: everyone is then billed by invoice. */
  stripe: StripeConfig | null;
}

/** Throws one error that names every setting that is missing or wrong, and quotes no value. */
export function readConfig(variables: Record<string, string | undefined>): Config {
  const given = Object.entries(variables)
    .map(([name, value]) => [name, value?.trim()])
    .filter(([, value]) => value);
  const { data: env, error } = environment.safeParse(Object.fromEntries(given), {
    error: ({ input }) => (input === undefined ? 'is missing' : 'is not valid'),
  });
  if (error) {
    const problems = error.issues.map(({ path, message }) => `${path.join('.')} ${message}`);
    throw new Error(`The function cannot start: ${problems.join('; ')}.`);
  }
  return {
    siteUrl: env.SITE_URL,
    jobsSecret: env.JOBS_SECRET,
    clientIpHeader: env.CLIENT_IP_HEADER,
    calendarSources: env.CALENDAR_SOURCES,
    buildHook: env.SITE_BUILD_HOOK_URL
      ? { url: env.SITE_BUILD_HOOK_URL, everyMinutes: env.SITE_BUILD_EVERY_MINUTES }
      : null,
    supabase: {
      url: env.SUPABASE_URL,
      publishableKey: env.SUPABASE_PUBLISHABLE_KEYS,
      secretKey: env.SUPABASE_SECRET_KEYS,
    },
    mail: {
      apiUrl: env.RESEND_API_URL,
      apiKey: env.RESEND_API_KEY,
      from: env.MAIL_FROM,
      webhookSecret: env.RESEND_WEBHOOK_SECRET,
    },
    twilio:
      env.TWILIO_ACCOUNT_SID && env.TWILIO_AUTH_TOKEN && env.TWILIO_FROM
        ? {
            apiUrl: env.TWILIO_API_URL,
            accountSid: env.TWILIO_ACCOUNT_SID,
            authToken: env.TWILIO_AUTH_TOKEN,
            from: env.TWILIO_FROM,
          }
        : null,
    stripe:
      env.STRIPE_SECRET_KEY && env.STRIPE_WEBHOOK_SECRET
        ? {
            apiUrl: env.STRIPE_API_URL,
            secretKey: env.STRIPE_SECRET_KEY,
            webhookSecret: env.STRIPE_WEBHOOK_SECRET,
            portalConfiguration: env.STRIPE_PORTAL_CONFIGURATION,
          }
        : null,
  };
}
