import { z } from 'zod';
import type { StackSettings } from './settings.ts';
import { testCards } from './stripe/payments/test-cards.ts';

export const line = z.tuple([z.string(), z.string()]);
export type Line = z.infer<typeof line>;

function payments({ STRIPE, STRIPE_SECRET_KEY }: StackSettings, supabaseUrl: string): string {
  if (!STRIPE) return 'none by card: everyone is billed by invoice';
  return STRIPE_SECRET_KEY
    ? `real Stripe; forward its events to ${supabaseUrl}/functions/v1/stripe-webhook`
    : `a stand-in for Stripe; pay with ${testCards.pays.replace(/\d{4}(?!$)/g, '$& ')}`;
}

export function banner(
  settings: StackSettings,
  { siteUrl, supabaseUrl }: { siteUrl: string; supabaseUrl: string },
  logins: Line[],
): string {
  const lines: Line[] = [
    ['Site', siteUrl],
    ...logins,
    [
      'Inbox',
      settings.RESEND_API_KEY ? 'none: mail goes out through Resend' : `${siteUrl}/_local/mail`,
    ],
    ['Payments', payments(settings, supabaseUrl)],
    ['Data', settings.DATA_DIR],
  ];
  const width = Math.max(...lines.map(([label]) => label.length)) + 2;
  const table = lines.map(([label, text]) => `  ${label.padEnd(width)}${text}`).join('\n');
  return `\nLove City Hauling is ready. Ctrl-C stops it.\n\n${table}\n`;
}
