import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import {
  blankable,
  byId,
  done,
  email,
  flag,
  id,
  isoDate,
  oneOf,
  optionalText,
  text,
} from '../fields.ts';
import { phone } from '../phone.ts';

export const waitingForm = z
  .object({
    estate: text({ max: 60 }),
    name: text({ max: 100 }),
    email: blankable(email),
    phone: blankable(phone),
    note: optionalText({ max: 500, multiline: true }),
  })
  .refine((person) => Boolean(person.email ?? person.phone), {
    path: ['email'],
    error: 'Give an email address or a phone number',
  });

export const joinWaitingList = defineEndpoint({
  method: 'POST',
  path: '/api/waiting-list',
  access: 'visitor',
  summary: 'Leave a name for an estate that is not served',
  body: waitingForm,
  response: done,
  status: 201,
  repeatable: true,
});

const waitingPerson = z.object({
  id,
  name: z.string(),
  email: z.string().nullable(),
  phone: z.string().nullable(),
  note: z.string().nullable(),
  date: isoDate,
});
export type WaitingPerson = z.infer<typeof waitingPerson>;

const demand = z.object({
  /** As the first of them spelled it. */
  estate: z.string(),
  /** The area that now lists it, if any does. */
  servedIn: z.string().nullable(),
  people: z.array(waitingPerson),
});
export type Demand = z.infer<typeof demand>;

export const listDemand = defineEndpoint({
  method: 'GET',
  path: '/api/admin/waiting-list',
  access: 'requests',
  summary: 'Who is waiting, or was ticked off, by estate. The most wanted comes first',
  query: z.object({ status: oneOf(['waiting', 'done']).optional() }),
  response: z.array(demand),
});

export const tickOffWaiting = defineEndpoint({
  method: 'PATCH',
  path: '/api/admin/waiting-list/:id',
  access: 'requests',
  summary: 'Tick someone off, or put them back',
  params: byId,
  body: z.object({ isDone: flag }),
  response: done,
  repeatable: true,
});

export const deleteWaiting = defineEndpoint({
  method: 'DELETE',
  path: '/api/admin/waiting-list/:id',
  access: 'requests',
  summary: 'Delete someone from the waiting list for good',
  params: byId,
  response: done,
});
