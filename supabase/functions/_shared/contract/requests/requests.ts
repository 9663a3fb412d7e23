import { z } from 'zod';
import { MISS_REASONS } from '../../domain/schedule/wording.ts';
import { defineEndpoint } from '../endpoint.ts';
import {
  blankable,
  byId,
  calendarDate,
  cents,
  flag,
  id,
  instant,
  integer,
  isoDate,
  oneOf,
  optionalText,
  paging,
} from '../fields.ts';
import { refusingMisspellings } from '../misspelling.ts';
import { whichSubscription } from '../subscriptions/subscriptions.ts';

export const ASKED_KINDS = ['missed', 'extra', 'bulk'] as const;
export type AskedKind = (typeof ASKED_KINDS)[number];

const REQUEST_STATUSES = [
  'open',
  /** The office has named a day and a price, which the customer has yet to accept. */
  'offered',
  /** Offered, and not accepted by noon of its day, or the truck can no longer come that day. */
  'lapsed',
  'booked',
  /** Booked, and the truck did not or will not come that day. */
  'uncollected',
  'done',
  'declined',
  'withdrawn',
  /** The office ended it without a pickup. */
  'closed',
] as const;
export type RequestStatus = (typeof REQUEST_STATUSES)[number];

export const customerRequest = z.object({
  id,
  /** Null for a visitor's inquiry. */
  subscriptionId: id.nullable(),
  kind: z.enum([...ASKED_KINDS, 'commercial']),
  status: z.enum(REQUEST_STATUSES),
  /** The day that was missed, or the day wished for. */
  date: isoDate.nullable(),
  details: z.string().nullable(),
  pickupDate: isoDate.nullable(),
  priceCents: cents.nullable(),
  /** It has a price, which a site contact is not shown. Nor are they the reply. */
  hidesPrice: z.boolean().optional(),
  reply: z.string().nullable(),
  canWithdraw: z.boolean(),
  createdAt: instant,
});
export type CustomerRequest = z.infer<typeof customerRequest>;

export const officeRequest = customerRequest.extend({
  name: z.string(),
  company: z.string().nullable(),
  email: z.string().nullable(),
  phone: z.string().nullable(),
  address: z.string().nullable(),
  areaName: z.string().nullable(),
  /**
   * For a pickup reported missed: what the driver recorded that day. No reason means "collected".
   */
  driverRecord: z.object({ reason: z.enum(MISS_REASONS).nullable(), at: instant }).nullable(),
  /** For a customer on call: the price of a pickup, to which they have agreed already. */
  agreedPriceCents: cents.nullable(),
  /** To send back with an answer, which is refused if the request has moved on since. */
  version: z.int(),
});
export type OfficeRequest = z.infer<typeof officeRequest>;

export const requestForm = z
  .object({
    kind: oneOf(ASKED_KINDS),
    date: blankable(calendarDate),
    details: optionalText({ max: 1000, multiline: true }),
  })
  .refine(({ kind, date }) => kind !== 'missed' || date, {
    path: ['date'],
    error: 'Which day was missed?',
  })
  .refine(({ kind, details }) => kind !== 'bulk' || details, {
    path: ['details'],
    error: 'List the items, so that we can price them',
  });
export type RequestForm = z.input<typeof requestForm>;

const version = integer(0, 2_000_000_000);
const reply = optionalText({ max: 1000, multiline: true });
const priceCents = integer(0, 9_999_999);

export const answerForm = z.object({
  version,
  date: calendarDate,
  priceCents,
  /** The customer has agreed to the price already, as on the phone. */
  isAgreed: flag.optional(),
  /** A truck will go, although none runs on that weekday. Otherwise that gets 409 `no_truck`. */
  hasTruck: flag.optional(),
  /** Left out, the earlier one stays. */
  reply,
});

export const closeForm = z.object({ version, reply });

// A misspelled reply would be lost without a word.
const lacksReply = (given: Record<string, unknown>): boolean => given.reply === undefined;

const QUEUE_VIEWS = ['waiting', 'underway', 'finished'] as const;
export type QueueView = (typeof QUEUE_VIEWS)[number];

export const listOwnRequests = defineEndpoint({
  method: 'GET',
  path: '/api/customer/requests',
  access: 'customer',
  summary: "A property's requests: offers first, then the unfinished, then the newest",
  query: whichSubscription.extend(paging),
  response: z.array(customerRequest),
  total: true,
});

export const makeRequest = defineEndpoint({
  method: 'POST',
  path: '/api/customer/requests',
  access: 'customer',
  summary:
    'Report a missed pickup, or ask for an extra or bulk one. A repeat gives the same request',
  body: requestForm.safeExtend(whichSubscription.shape),
  response: customerRequest,
  status: 201,
});

export const acceptOffer = defineEndpoint({
  method: 'POST',
  path: '/api/customer/requests/:id/accept',
  access: 'customer',
  summary:
    'Accept the day and price shown, which books and charges once. 409 if either has changed',
  params: byId,
  body: z.object({ date: calendarDate, priceCents }),
  response: customerRequest,
});

export const withdrawRequest = defineEndpoint({
  method: 'POST',
  path: '/api/customer/requests/:id/withdraw',
  access: 'customer',
  summary: 'Withdraw a request, decline its offer, or cancel its pickup until the day before',
  params: byId,
  response: customerRequest,
});

export const listRequests = defineEndpoint({
  method: 'GET',
  path: '/api/admin/requests',
  access: 'requests',
  summary: "The office's queue of requests and inquiries",
  query: z.object({
    view: blankable(oneOf(QUEUE_VIEWS)),
    subscriptionId: blankable(id),
    ...paging,
  }),
  response: z.array(officeRequest),
  total: true,
});

export const recordRequest = defineEndpoint({
  method: 'POST',
  path: '/api/admin/requests',
  access: 'requests',
  summary: 'Write down a request that a customer made by phone or in person',
  body: requestForm.safeExtend({ subscriptionId: id }),
  response: officeRequest,
  status: 201,
});

export const answerRequest = defineEndpoint({
  method: 'POST',
  path: '/api/admin/requests/:id/answer',
  access: 'requests',
  summary:
    'Give a day and a price. A free or agreed pickup is booked at once; any other is offered',
  params: byId,
  body: refusingMisspellings(answerForm, lacksReply),
  response: officeRequest,
});

export const closeRequest = defineEndpoint({
  method: 'POST',
  path: '/api/admin/requests/:id/close',
  access: 'requests',
  summary: 'Close a request with a reply, undoing its stop and its charge',
  params: byId,
  body: refusingMisspellings(closeForm, lacksReply),
  response: officeRequest,
});

export const completeRequest = defineEndpoint({
  method: 'POST',
  path: '/api/admin/requests/:id/complete',
  access: 'requests',
  summary: 'Mark a booked request and its stop done, where the driver has not. Its charge stands',
  params: byId,
  response: officeRequest,
});
