import type Stripe from 'stripe';
import { z } from 'zod';
import { WEBHOOK_EVENTS } from '../../supabase/functions/_shared/platform/stripe-events.ts';
import { PORTAL_CONFIGURATION } from '../../supabase/functions/_shared/platform/stripe-portal.ts';
import { readAll } from '../../supabase/functions/_shared/platform/stripe.ts';

export function webhookUrl(supabaseUrl: string): string {
  return `${supabaseUrl}/functions/v1/stripe-webhook`;
}

export async function findWebhook(
  stripe: Stripe,
  supabaseUrl: string,
): Promise<Stripe.WebhookEndpoint | undefined> {
  const endpoints = await readAll(stripe.webhookEndpoints.list({ limit: 100 }));
  return endpoints.find(({ url }) => url === webhookUrl(supabaseUrl));
}

export function missingEvents({ enabled_events: enabled }: Stripe.WebhookEndpoint): string[] {
  return enabled.includes('*') ? [] : WEBHOOK_EVENTS.filter((event) => !enabled.includes(event));
}

export async function findPortal(
  stripe: Stripe,
): Promise<Stripe.BillingPortal.Configuration | undefined> {
  const all = await readAll(stripe.billingPortal.configurations.list({ active: true, limit: 100 }));
  return all.find(({ metadata }) => metadata?.made_by === PORTAL_CONFIGURATION.metadata.made_by);
}

const turnedOn = z.object({ display_preference: z.object({ value: z.literal('on') }) });

export function methodsTurnedOn(configuration: Stripe.PaymentMethodConfiguration): string[] {
  return Object.entries(configuration)
    .filter(([, setting]) => turnedOn.safeParse(setting).success)
    .map(([method]) => method);
}

/** Billing charges cards alone, so any other method that a customer saved could never be charged. */
export async function paymentMethodProblems(
  stripe: Stripe,
  portal: Stripe.BillingPortal.Configuration,
): Promise<string[]> {
  const id = portal.features.payment_method_update.payment_method_configuration;
  if (!id) return ["It offers the account's default payment methods, and not cards only."];
  const configuration = await stripe.paymentMethodConfigurations.retrieve(id);
  if (!configuration.active) return ['Its payment method configuration is turned off.'];
  const methods = methodsTurnedOn(configuration);
  return [
    ...(methods.includes('card') ? [] : ['It does not offer cards.']),
    ...methods.filter((method) => method !== 'card').map((method) => `It offers ${method}.`),
  ];
}
