import { join } from 'node:path';
import type { Hono } from 'hono';
import { WEBHOOK_EVENTS } from '../supabase/functions/_shared/platform/stripe-events.ts';
import type { FunctionSettings } from './functions/function-process.ts';
import { listen, toListener } from './listen.ts';
import { createMailEvents, type MailEvents } from './mail/events.ts';
import { createMailFaults, type MailFaults } from './mail/faults.ts';
import { openMailbox, type Mailbox } from './mail/mailbox.ts';
import { createResendStandIn } from './mail/resend.ts';
import type { StackSettings } from './settings.ts';
import type { OnStop } from './stop-list.ts';
import { createStripeStandIn, type StripeStandIn } from './stripe/index.ts';
import { createTwilioStandIn, type TwilioStandIn } from './texts/twilio.ts';

/** Stripe and Resend are the real services where a key is given. All else is a stand-in. */
export interface Providers {
  functionSettings: FunctionSettings;
  mailbox: Mailbox;
  mailFaults: MailFaults;
  mailEvents: MailEvents;
  resend: Hono;
  twilio?: TwilioStandIn;
  stripe?: StripeStandIn;
}

export interface ProviderOptions {
  settings: StackSettings;
  siteUrl: string;
  supabaseUrl: string;
  mailKey: string;
  now: () => Date;
  onStop: OnStop;
}

async function startMail(options: ProviderOptions): Promise<Omit<Providers, 'stripe'>> {
  const { settings, mailKey: apiKey, now, onStop } = options;
  const { RESEND_API_KEY, MAIL_FROM, DATA_DIR } = settings;
  const mailbox = await openMailbox(join(DATA_DIR, 'mail.jsonl'));
  const mailFaults = createMailFaults();
  const mailEvents = createMailEvents(options.siteUrl, apiKey);
  const resend = createResendStandIn({
    apiKey,
    mailbox,
    faults: mailFaults,
    now,
    callsPerSecond: settings.MAIL_CALLS_PER_SECOND,
    onReceived: mailEvents.reportTestAddress,
  });
  const mail = { mailbox, mailFaults, mailEvents, resend };
  if (RESEND_API_KEY) return { ...mail, functionSettings: { MAIL_FROM, RESEND_API_KEY } };

  const { url, close } = await listen(toListener(resend.fetch));
  onStop(close);
  const functionSettings = {
    MAIL_FROM,
    RESEND_API_KEY: apiKey,
    RESEND_API_URL: url,
    RESEND_WEBHOOK_SECRET: mailEvents.secret,
  };
  return { ...mail, functionSettings };
}

async function startStripe(
  options: ProviderOptions,
): Promise<Pick<Providers, 'stripe' | 'functionSettings'>> {
  const { settings, siteUrl, supabaseUrl, now, onStop } = options;
  const { STRIPE, STRIPE_SECRET_KEY, STRIPE_WEBHOOK_SECRET, STRIPE_PORTAL_CONFIGURATION } =
    settings;
  if (!STRIPE) return { functionSettings: {} };
  if (STRIPE_SECRET_KEY) {
    return {
      functionSettings: { STRIPE_SECRET_KEY, STRIPE_WEBHOOK_SECRET, STRIPE_PORTAL_CONFIGURATION },
    };
  }

  const stripe = createStripeStandIn({
    dataDir: join(settings.DATA_DIR, 'stripe'),
    now,
    publicUrl: `${siteUrl}/_local/stripe`,
    webhookUrl: `${supabaseUrl}/functions/v1/stripe-webhook`,
    webhookEvents: WEBHOOK_EVENTS,
  });
  onStop(stripe.close);
  const { url, close } = await listen(toListener(stripe.fetch));
  onStop(close);
  return { stripe, functionSettings: { ...stripe.settings, STRIPE_API_URL: url } };
}

async function startTexts(
  options: ProviderOptions,
): Promise<Pick<Providers, 'twilio' | 'functionSettings'>> {
  const { settings, siteUrl, mailKey, now, onStop } = options;
  if (!settings.TEXTS) return { functionSettings: {} };
  const texts = await openMailbox(join(settings.DATA_DIR, 'texts.jsonl'));
  const twilio = createTwilioStandIn({ seed: mailKey, siteUrl, texts, now });
  const { url, close } = await listen(toListener(twilio.app.fetch));
  onStop(close);
  return { twilio, functionSettings: { ...twilio.settings, TWILIO_API_URL: url } };
}

export async function startProviders(options: ProviderOptions): Promise<Providers> {
  const mail = await startMail(options);
  const cards = await startStripe(options);
  const texts = await startTexts(options);
  const functionSettings = {
    ...mail.functionSettings,
    ...cards.functionSettings,
    ...texts.functionSettings,
  };
  return { ...mail, ...cards, ...texts, functionSettings };
}
