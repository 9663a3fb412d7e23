import Stripe from 'stripe';
import type { StripeConfig } from './config.ts';

/** The SDK's own. The webhook endpoint is pinned to it too. */
export const STRIPE_API_VERSION = Stripe.API_VERSION;

export function createStripe({ apiUrl, secretKey }: StripeConfig, send = fetch): Stripe {
  const { protocol, hostname, port } = new URL(apiUrl);
  return new Stripe(secretKey, {
    protocol: protocol === 'http:' ? 'http' : 'https',
    host: hostname,
    port: port || 443,
    httpClient: Stripe.createFetchHttpClient(send),
    // Two tries of 8 s fit within a request's deadline.
    timeout: 8_000,
    maxNetworkRetries: 1,
    telemetry: false,
  });
}

function hasCode(error: unknown, code: string): boolean {
  return error instanceof Stripe.errors.StripeError && error.code === code;
}

/** Stripe has no such object under our key. An outage never answers so. */
export function isMissingAtStripe(error: unknown): boolean {
  return hasCode(error, 'resource_missing');
}

/** For `catch`: lets one kind of refusal pass. */
export function onStripeCode(code: string): (error: unknown) => undefined {
  return (error) => {
    if (!hasCode(error, code)) throw error;
  };
}

export function readAll<Item>(list: Stripe.ApiListPromise<Item>): Promise<Item[]> {
  return list.autoPagingToArray({ limit: 10_000 });
}

/** Of a field that holds an id or, expanded, the object. */
export function idOf(field: string | { id: string } | null | undefined): string | undefined {
  return typeof field === 'string' ? field : field?.id;
}

export function toStripeTime(instant: Date): number {
  return Math.floor(instant.getTime() / 1000);
}

export function fromStripeTime(seconds: number): Date {
  return new Date(seconds * 1000);
}
