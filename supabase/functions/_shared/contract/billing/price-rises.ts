import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import { byId, calendarDate, cents, id, integer, isoDate, pageOf, paging } from '../fields.ts';
import { MOST_SELECTED, SELECTION_BYTES } from '../subscriptions/table.ts';
import { asShown } from './preview.ts';

const ids = z.array(id).max(MOST_SELECTED);

/** The plan, the area and the selection each narrow it. With none, it is for everyone. */
export const riseForm = z.object({
  planId: id.optional(),
  areaId: id.optional(),
  subscriptionIds: ids.optional(),
  exceptIds: ids.optional(),
  /** A month, on each plan. Give this or `basisPoints`, of which 500 are 5%. */
  amountCents: integer(1, 100_000).optional(),
  basisPoints: integer(1, 10_000).optional(),
  /** A 1st at least 30 days away. By default, the earliest. */
  startsOn: calendarDate.optional(),
});
export type RiseForm = z.infer<typeof riseForm>;

/** One property's monthly price, before any card fee. */
const raisedPrice = z.object({
  subscriptionId: id,
  name: z.string(),
  address: z.string(),
  /** Later than the rise's own day for someone who is billed months ahead. */
  startsOn: isoDate,
  fromCents: cents,
  toCents: cents,
  /** False if the office must give the notice itself. */
  isMailed: z.boolean(),
});
export type RaisedPrice = z.infer<typeof raisedPrice>;

const risePreview = pageOf(
  raisedPrice.extend({
    /** Service `ends` before it, another rise is waiting, no monthly price would rise, or the office `excepted` it. */
    leftOutFor: z.enum(['ends', 'rising', 'unraised', 'excepted']).nullable(),
  }),
).extend({
  shown: z.string(),
  startsOn: isoDate,
  /** This and the next two count only those who are not left out. */
  properties: z.int(),
  monthlyCents: cents,
  unmailed: z.int(),
  /** How many pay for pickups on call or after checkouts. A rise leaves those prices alone. */
  pricedByPickup: z.int(),
});
export type RisePreview = z.infer<typeof risePreview>;

export const previewPriceRise = defineEndpoint({
  method: 'POST',
  path: '/api/admin/price-rises/preview',
  access: 'prices',
  summary: 'Who would pay what, and from when. It changes nothing',
  query: z.object(paging),
  body: riseForm,
  maxBytes: SELECTION_BYTES,
  response: risePreview,
  repeatable: true,
});

export const raisePrices = defineEndpoint({
  method: 'POST',
  path: '/api/admin/price-rises',
  access: 'prices',
  summary: "Raise agreed prices from a 1st, and mail the notice. Send the preview's `shown`",
  query: asShown,
  body: riseForm,
  maxBytes: SELECTION_BYTES,
  response: byId,
  status: 201,
});

const priceRise = z.object({
  id,
  startsOn: isoDate,
  amountCents: cents.nullable(),
  basisPoints: z.int().nullable(),
  announcedOn: isoDate,
  undoneOn: isoDate.nullable(),
  canUndo: z.boolean(),
  properties: z.int(),
  monthlyCents: cents,
});
export type PriceRise = z.infer<typeof priceRise>;

export const listPriceRises = defineEndpoint({
  method: 'GET',
  path: '/api/admin/price-rises',
  access: 'read-books',
  summary: 'Price rises, newest first, and the earliest day for another',
  response: z.object({ earliestStart: isoDate, rises: z.array(priceRise) }),
});

export const listRaisedPrices = defineEndpoint({
  method: 'GET',
  path: '/api/admin/price-rises/:id',
  access: 'read-books',
  summary: 'Who pays what under a rise. Those who could not be mailed come first',
  params: byId,
  query: z.object(paging),
  response: pageOf(raisedPrice.extend({ canUndo: z.boolean() })),
});

export const undoPriceRise = defineEndpoint({
  method: 'POST',
  path: '/api/admin/price-rises/:id/undo',
  access: 'prices',
  summary: 'Undo a rise that has not started, for everyone or for one property, and tell them',
  params: byId,
  body: z.object({ subscriptionId: id.optional() }),
  /** The addresses that have an invoice at the higher price, which stays as it is. */
  response: z.object({ alreadyInvoiced: z.array(z.string()) }),
});
