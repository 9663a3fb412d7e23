import { z } from 'zod';
import { paymentMethod } from '../billing/entries.ts';
import { defineEndpoint } from '../endpoint.ts';
import { cents, id, isoDate, text } from '../fields.ts';
import { SUBSCRIPTION_STATUSES } from '../subscriptions/subscriptions.ts';

const named = z.object({ id, name: z.string() });

const hit = z.discriminatedUnion('kind', [
  named.extend({ kind: z.literal('account'), number: z.int(), balanceCents: cents }),
  named.extend({
    kind: z.literal('subscription'),
    address: z.string(),
    villaName: z.string().nullable(),
    estate: z.string().nullable(),
    phone: z.string().nullable(),
    status: z.enum(SUBSCRIPTION_STATUSES),
  }),
  named.extend({ kind: z.literal('invoice'), number: z.int(), date: isoDate, amountCents: cents }),
  named.extend({
    kind: z.literal('payment'),
    accountId: id,
    method: paymentMethod,
    reference: z.string(),
    date: isoDate,
    amountCents: cents,
  }),
]);
export type Hit = z.infer<typeof hit>;

export const searchOffice = defineEndpoint({
  method: 'GET',
  path: '/api/admin/search',
  access: 'read-books',
  summary:
    'The ten best matches for a name, address, villa, estate, phone, e-mail, or the number of an account, invoice or check',
  query: z.object({ q: text({ max: 200 }) }),
  response: z.array(hit),
});
