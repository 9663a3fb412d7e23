import { z } from 'zod';
import { TILE_CHOICES } from '../../domain/map-tiles.ts';
import { defineEndpoint } from '../endpoint.ts';
import { cents, instant, isoDate } from '../fields.ts';
import { brand } from './brand.ts';

export const business = z.object({
  businessName: z.string(),
  primaryPhone: z.string(),
  secondaryPhone: z.string().nullable(),
  email: z.string(),
  /** Where checks are sent. */
  mailingAddress: z.string().nullable(),
  /** The price of one extra bag. Null until the owner sets one. */
  extraBagCents: cents.nullable(),
  /** After how long a pickup's photo is deleted. Null keeps them all. */
  photoMonths: z.int().nullable(),
  mapTiles: z.enum(TILE_CHOICES),
  /** The card fee's share of a charge, in hundredths of a percent: 500 is 5%. */
  feeBasisPoints: z.int(),
  feeFixedCents: cents,
  lateFeeCents: cents,
  /** A pickup after a checkout, for a rental calendar that a customer adds. */
  checkoutPriceCents: cents.nullable(),
  /** ISO weekdays on which the truck runs. */
  workingDays: z.array(z.int()),
  brand,
  /** Of the terms that a signup now agrees to. */
  termsVersion: z.int(),
});
export type Business = z.infer<typeof business>;

export const site = business.extend({
  now: instant,
  today: isoDate,
  /** False when no Stripe key is set, and everyone is billed by invoice. */
  takesCards: z.boolean(),
});
export type Site = z.infer<typeof site>;

export const getSite = defineEndpoint({
  method: 'GET',
  path: '/api/site',
  access: 'visitor',
  summary: 'Business details, fees and the date on the island',
  response: site,
});

export const getHealth = defineEndpoint({
  method: 'GET',
  path: '/api/health',
  access: 'visitor',
  summary: 'Whether the function and the database answer',
  response: z.object({ status: z.literal('ok') }),
});

export const getClientAddress = defineEndpoint({
  method: 'GET',
  path: '/api/client-address',
  access: 'visitor',
  summary: "The caller's network address as the limits count it, or `unknown`",
  response: z.object({ clientAddress: z.string() }),
});
