import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import { blankable, byId, id, instant, oneOf, optionalText, paging } from '../fields.ts';

export const listedCall = z.object({
  id,
  kind: z.string(),
  name: z.string(),
  phone: z.string().nullable(),
  subscriptionId: id.nullable(),
  address: z.string().nullable(),
  subject: z.string(),
  /** What the mail would have said, a paragraph each. Empty three days after the call. */
  script: z.array(z.string()),
  /** The same as one text, to send from one's own phone. */
  text: z.string().nullable(),
  /** What became of the way that was tried before. */
  passedOnFor: z.string().nullable(),
  createdAt: instant,
  expiresAt: instant.nullable(),
  isTold: z.boolean(),
  /** Of the last call, answered or not. */
  calledAt: instant.nullable(),
  calledBy: z.string().nullable(),
  note: z.string().nullable(),
});
export type ListedCall = z.infer<typeof listedCall>;

export const listCalls = defineEndpoint({
  method: 'GET',
  path: '/api/admin/calls',
  access: 'messages',
  summary: 'Who is to be called, the most pressing first, or who has been told',
  query: z.object({ status: blankable(oneOf(['waiting', 'told'])), ...paging }),
  response: z.array(listedCall),
  total: true,
});

export const recordCall = defineEndpoint({
  method: 'POST',
  path: '/api/admin/calls/:id',
  access: 'messages',
  summary: 'Tick off a call, note that nobody answered, or put it back on the list',
  params: byId,
  body: z.object({
    outcome: oneOf(['told', 'no-answer', 'undo']),
    note: optionalText({ max: 300 }),
  }),
  response: listedCall,
  repeatable: true,
});
