import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import { byId, done, id, instant, text } from '../fields.ts';

export const note = z.object({ id, body: z.string(), author: z.string(), createdAt: instant });
export type Note = z.infer<typeof note>;

export const noteForm = z.object({ body: text({ max: 4000, multiline: true }) });

export const listNotes = defineEndpoint({
  method: 'GET',
  path: '/api/admin/subscriptions/:id/notes',
  access: 'customers',
  summary: "The office's private notes on a subscription, newest first",
  params: byId,
  response: z.array(note),
});

export const addNote = defineEndpoint({
  method: 'POST',
  path: '/api/admin/subscriptions/:id/notes',
  access: 'customers',
  summary: 'Add a private note',
  params: byId,
  body: noteForm,
  response: note,
  status: 201,
});

export const deleteNote = defineEndpoint({
  method: 'DELETE',
  path: '/api/admin/notes/:id',
  access: 'customers',
  summary: 'Delete a private note',
  params: byId,
  response: done,
});
