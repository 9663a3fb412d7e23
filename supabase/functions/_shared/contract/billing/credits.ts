import { z } from 'zod';
import { byId, text } from '../fields.ts';
import { entry } from './entries.ts';
import { amount, onceKey } from './payments.ts';
import { asShown, defineChange } from './preview.ts';

/** The customer sees the description. */
export const creditForm = z.object({
  amountCents: amount,
  description: text({ max: 200 }),
  onceKey,
});

export const addCredit = defineChange({
  method: 'POST',
  path: '/api/admin/accounts/:id/credits',
  access: 'payments',
  summary: 'Lower what an account owes, at once. A credit is not money received',
  params: byId,
  query: asShown,
  body: creditForm,
  response: entry,
  status: 201,
});

export const writeOff = defineChange({
  method: 'POST',
  path: '/api/admin/accounts/:id/write-offs',
  access: 'write-offs',
  summary: 'Give up on a debt, or on part of it, oldest invoices first',
  params: byId,
  query: asShown,
  body: creditForm,
  response: entry,
  status: 201,
});

export const reverseCredit = defineChange({
  method: 'POST',
  path: '/api/admin/credits/:id/reverse',
  access: 'write-offs',
  summary: 'Take back a credit or a write-off that the office entered',
  params: byId,
  query: asShown,
  response: entry,
});
