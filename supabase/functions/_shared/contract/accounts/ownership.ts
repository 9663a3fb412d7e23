import { z } from 'zod';
import { asShown, defineChange } from '../billing/preview.ts';
import { blankable, byId, calendarDate, id, requiredOr } from '../fields.ts';
import { contactForm } from '../subscriptions/customers.ts';
import { subscription } from '../subscriptions/subscriptions.ts';
import { account } from './accounts.ts';

export const mergeAccounts = defineChange({
  method: 'POST',
  path: '/api/admin/accounts/:id/merge',
  access: 'customers',
  summary: 'Have other accounts join this one, and take its way of paying',
  params: byId,
  query: asShown,
  body: z.object({
    accountIds: z
      .array(id, { error: requiredOr('Must be a list') })
      .min(1, 'Choose at least one account')
      .max(50, 'At most 50 accounts at a time'),
  }),
  response: account,
});

export const moveForm = z
  .object({
    /** The first day that the new owner pays for, unless it is already billed. */
    from: calendarDate,
    accountId: blankable(id),
    /** Someone who has no account yet. They are billed by invoice. */
    owner: contactForm.optional(),
  })
  .refine(({ accountId, owner }) => Boolean(accountId) !== Boolean(owner), {
    path: ['accountId'],
    error: 'Give either an account or a new owner',
  });

export const moveProperty = defineChange({
  method: 'POST',
  path: '/api/admin/subscriptions/:id/move',
  access: 'customers',
  summary: 'Move a property to another account from a day. What was billed stays where it is',
  params: byId,
  query: asShown,
  body: moveForm,
  response: subscription,
});

export const withdrawMove = defineChange({
  method: 'DELETE',
  path: '/api/admin/subscriptions/:id/move',
  access: 'customers',
  summary: 'Withdraw a move whose day has not come',
  params: byId,
  query: asShown,
  response: subscription,
});
