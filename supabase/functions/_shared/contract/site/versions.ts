import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import { instant, integer } from '../fields.ts';
import { brand } from './brand.ts';
import { siteContent } from './content.ts';
import { cards, pictures, questions, wording } from './home-page.ts';
import { legalText } from './legal.ts';

export const PART_SCHEMAS = {
  brand,
  pictures,
  cards,
  questions,
  wording,
  terms: legalText,
  privacy: legalText,
};

/** What is edited and published as one. The four sections have a call of their own. */
export type Part = keyof typeof PART_SCHEMAS;
export type Contents = { [P in Part]: z.infer<(typeof PART_SCHEMAS)[P]> };

export interface Version<Content> {
  number: number;
  content: Content;
  /** Null for what the product came with. */
  publishedAt: string | null;
  publishedBy: string | null;
}

/** Newest first: the last twenty, and the first. */
export type Versions<Content> = [current: Version<Content>, ...earlier: Version<Content>[]];

function versionsOf<Content>(content: z.ZodType<Content>): z.ZodType<Versions<Content>> {
  const version = z.object({
    number: z.int(),
    content,
    publishedAt: instant.nullable(),
    publishedBy: z.string().nullable(),
  });
  return z.tuple([version], version);
}

/** Missing until the section's first edit. */
const sectionVersions = versionsOf(siteContent.shape.content).optional();

export const siteVersions = z.object({
  hero: sectionVersions,
  services: sectionVersions,
  about: sectionVersions,
  contact: sectionVersions,
  brand: versionsOf(brand),
  pictures: versionsOf(pictures),
  cards: versionsOf(cards),
  questions: versionsOf(questions),
  wording: versionsOf(wording),
  terms: versionsOf(legalText),
  privacy: versionsOf(legalText),
});

export const listVersions = defineEndpoint({
  method: 'GET',
  path: '/api/admin/site-versions',
  access: 'website',
  summary: 'The versions of every part of the site, newest first',
  response: siteVersions.extend({
    /** Without one, what search engines read changes only with a deploy. */
    hasBuildHook: z.boolean(),
  }),
});
export type SiteVersions = z.infer<typeof listVersions.response>;

/** The version that was edited. If another has come since, the answer is 409 `edited_meanwhile`. */
const basedOn = integer(1, 1_000_000).optional();

const publishing = <P extends Part>(part: P) =>
  z.object({ part: z.literal(part), content: PART_SCHEMAS[part], basedOn });

export const publishPart = defineEndpoint({
  method: 'POST',
  path: '/api/admin/site-versions',
  access: 'website',
  summary: 'Publish a new version of one part of the site. To go back, send an earlier content',
  body: z.discriminatedUnion('part', [
    publishing('questions'),
    publishing('brand'),
    publishing('pictures'),
    publishing('cards'),
    publishing('wording'),
    publishing('terms'),
    publishing('privacy'),
  ]),
  maxBytes: 512 * 1024,
  repeatable: true,
  response: z.object({ number: z.int() }),
});
