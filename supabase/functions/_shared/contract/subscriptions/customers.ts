import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import {
  blankable,
  byId,
  calendarDate,
  email,
  flag,
  id,
  integer,
  optionalText,
  requiredOr,
  text,
} from '../fields.ts';
import { phone } from '../phone.ts';
import { monthlyPrice } from '../plans/plans.ts';
import { subscription } from './subscriptions.ts';
import { asShown, defineChange } from '../billing/preview.ts';

export const contactForm = z.object({
  firstName: text({ max: 100 }),
  /** Empty when the customer is a business. */
  lastName: text({ min: 0, max: 100 }),
  email: blankable(email),
  phone: blankable(phone),
});

export const newSubscriptionForm = contactForm.extend({
  address: text({ max: 300 }),
  areaId: blankable(id),
  planIds: z
    .array(id, { error: requiredOr('Must be a list') })
    .min(1, 'You must select at least one plan')
    .max(10, 'At most 10 plans'),
  /** An agreed price for the plans together, in place of their list prices. */
  monthlyPrice: blankable(monthlyPrice),
  startDate: calendarDate,
  instructions: optionalText({ max: 1000, multiline: true }),
  /** For someone who has already paid for this month. Otherwise billing starts with the service. */
  billFromNextMonth: flag.optional(),
  /** The account that pays. Left out, a new one is opened, billed by invoice. */
  accountId: blankable(id),
});

export const addSubscription = defineChange({
  method: 'POST',
  path: '/api/admin/subscriptions',
  access: 'customers',
  summary: 'Add an active subscription by hand',
  query: asShown,
  body: newSubscriptionForm,
  response: subscription,
  status: 201,
});

export const updateContact = defineEndpoint({
  method: 'PATCH',
  path: '/api/admin/subscriptions/:id/contact',
  access: 'customers',
  summary: 'Edit name, e-mail or phone. 409 if `version` is no longer the stored one',
  params: byId,
  body: contactForm.partial().extend({ version: integer(1, 2_000_000_000) }),
  response: subscription,
});

export const changeStartDate = defineChange({
  method: 'PUT',
  path: '/api/admin/subscriptions/:id/start-date',
  access: 'customers',
  summary:
    'Correct the start date. 409 if that would rewrite pickups or invoices, or `previousStartDate` is no longer the stored one',
  params: byId,
  query: asShown,
  body: z.object({ startDate: calendarDate, previousStartDate: calendarDate }),
  response: subscription,
});

export const countUninvited = defineEndpoint({
  method: 'GET',
  path: '/api/admin/invitations',
  access: 'read-books',
  summary: 'How many imported customers get no mail yet, in all or for one subscription',
  query: z.object({ subscriptionId: blankable(id) }),
  response: z.object({ uninvited: z.int() }),
});

export const inviteCustomers = defineEndpoint({
  method: 'POST',
  path: '/api/admin/invitations',
  access: 'customers',
  summary:
    'Invite one customer to the portal or, with `all`, every imported one. Their mail starts',
  body: z
    .object({ subscriptionId: blankable(id), all: flag.optional() })
    .refine(({ subscriptionId, all }) => Boolean(subscriptionId) !== Boolean(all), {
      path: ['subscriptionId'],
      error: 'Give either a subscription or "all": true',
    }),
  response: z.object({ invited: z.int() }),
});
