import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import { id, instant, oneOf, text } from '../fields.ts';
import { refusingMisspellings } from '../misspelling.ts';

export const SECTIONS = ['hero', 'services', 'about', 'contact'] as const;
export type Section = (typeof SECTIONS)[number];

export const siteContent = z.object({
  id,
  section: z.enum(SECTIONS),
  /** An empty string is a field that is not set. */
  content: z.object({ title: z.string(), description: z.string(), body: z.string() }),
  updatedAt: instant,
});
export type SiteContent = z.infer<typeof siteContent>;

const body = text({ min: 0, max: 10_000, multiline: true });

export const contentForm = z.object({
  title: text({ min: 0, max: 200 }),
  description: text({ min: 0, max: 1000, multiline: true }),
  body,
});

const sentContent = refusingMisspellings(contentForm.extend({ text: body }).partial(), (given) =>
  [given.title, given.description, given.body ?? given.text].includes(undefined),
);

export const listContent = defineEndpoint({
  method: 'GET',
  path: '/api/site-content',
  access: 'visitor',
  summary: 'The text of every section of the home page',
  response: z.array(siteContent),
});

export const getContent = defineEndpoint({
  method: 'GET',
  path: '/api/site-content/:section',
  access: 'visitor',
  summary: 'The text of one section',
  params: z.object({ section: oneOf(SECTIONS) }),
  response: siteContent,
});

export const saveContent = defineEndpoint({
  method: 'POST',
  path: '/api/site-content',
  access: 'website',
  summary: 'Replace the text of a section. `text` is an older name for `body`',
  body: z.object({
    section: oneOf(SECTIONS),
    content: sentContent,
  }),
  response: siteContent,
});
