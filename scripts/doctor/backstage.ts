import type Stripe from 'stripe';
import { z } from 'zod';
import { callTool } from '../../local/call-tool.ts';
import { readStackFiles } from '../../local/data-folder.ts';
import { readStackSettings } from '../../local/settings.ts';
import { stripeControl } from '../../local/stripe/control-client.ts';
import { localTwilioAccount } from '../../local/texts/twilio.ts';
import type { MailConfig, TwilioConfig } from '../../supabase/functions/_shared/platform/config.ts';
import { liveServices } from '../deploy/live-services.ts';
import { parseDeploySettings, readGivenSettings } from '../deploy/settings.ts';
import { twilioOf } from '../deploy/twilio.ts';
import type { Query } from '../postgres/connect.ts';

/** What stands behind a site, for whoever holds its keys. */
export interface Backstage {
  siteUrl: string;
  supabaseUrl: string;
  publishableKey: string;
  query: Query;
  /** Null where the site runs without a Stripe key. */
  stripe: Stripe | null;
  mail: MailConfig;
  /** Null where the site sends no texts. */
  twilio: TwilioConfig | null;
  close?: () => Promise<void>;
}

const rows = z.array(z.record(z.string(), z.unknown()));
export const sameSite = (a: string, b: string): boolean =>
  URL.canParse(b) && a.replace('//127.0.0.1', '//localhost') === new URL(b).origin;

async function localBackstage(
  siteUrl: string,
  env: NodeJS.ProcessEnv,
): Promise<Backstage | undefined> {
  const { DATA_DIR, MAIL_FROM } = readStackSettings({ DATA_DIR: env.DATA_DIR });
  const stack = await readStackFiles(DATA_DIR);
  if (!stack || !sameSite(siteUrl, stack.siteUrl)) return undefined;
  const standIn = await fetch(
    `${siteUrl}/_local/stripe/control/dashboard/v1/webhook_endpoints`,
  ).catch(() => undefined);
  const apiUrl = `${siteUrl}/_local/twilio`;
  const texter = await fetch(`${apiUrl}/2010-04-01`).catch(() => undefined);
  return {
    ...stack,
    twilio: texter?.status === 404 ? null : { apiUrl, ...localTwilioAccount(stack.mailKey) },
    query: async (text, parameters = []) =>
      rows.parse(await callTool(stack, 'POST', '/sql', { text, parameters })),
    stripe: standIn?.status === 404 ? null : stripeControl(siteUrl).dashboard,
    mail: { apiUrl: `${siteUrl}/_local/resend`, apiKey: stack.mailKey, from: MAIL_FROM },
  };
}

async function liveBackstage(siteUrl: string): Promise<Backstage | undefined> {
  const given = await readGivenSettings();
  if (!sameSite(siteUrl, given.SITE_URL ?? '')) return undefined;
  const settings = parseDeploySettings(given);
  return {
    ...liveServices(settings),
    siteUrl,
    supabaseUrl: settings.SUPABASE_URL,
    publishableKey: settings.SUPABASE_PUBLISHABLE_KEY,
    twilio: twilioOf(settings),
    mail: {
      apiUrl: settings.RESEND_API_URL,
      apiKey: settings.RESEND_API_KEY,
      from: settings.MAIL_FROM,
    },
  };
}

/** Keys are used only for the site that they belong to: the data folder's, or the deploy's. */
export async function findBackstage(
  siteUrl: string,
  env: NodeJS.ProcessEnv,
): Promise<Backstage | undefined> {
  return (await localBackstage(siteUrl, env)) ?? liveBackstage(siteUrl);
}
