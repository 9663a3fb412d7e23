import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import { id, text } from '../fields.ts';

const heading = text({ max: 120 });
const sentence = text({ min: 0, max: 300 });
const oneToALine = text({ min: 0, max: 1000, multiline: true });

/** Ids of one uploaded picture in two widths. */
export const photo = z.object({
  small: id,
  large: id,
  /** For those who cannot see it. */
  description: text({ min: 0, max: 200 }),
});
export type Photo = z.infer<typeof photo>;

/** Null shows the site's own film or drawing. */
export const pictures = z.object({
  /** `share` is its cut for link previews. */
  hero: photo.extend({ share: id }).nullable(),
  about: photo.nullable(),
});

export const DRAWINGS = ['residential', 'commercial', 'eco', 'none'] as const;
export const CARD_LINKS = ['none', 'pricing', 'signup', 'contact'] as const;
export const MOST_CARDS = 9;

const serviceCard = z
  .object({
    title: text({ max: 80 }),
    points: oneToALine,
    /** Shown where there is no photo. */
    drawing: z.enum(DRAWINGS),
    photo: photo.nullable(),
    link: z.enum(CARD_LINKS),
    linkLabel: text({ min: 0, max: 40 }),
  })
  .refine(({ link, linkLabel }) => link === 'none' || linkLabel !== '', {
    path: ['linkLabel'],
    error: 'A link needs its words',
  });
export type ServiceCard = z.infer<typeof serviceCard>;

export const cards = z.object({ cards: z.array(serviceCard).max(MOST_CARDS) });

export const MOST_QUESTIONS = 30;

export const questions = z.object({
  title: heading,
  questions: z
    .array(z.object({ question: text({ max: 200 }), answer: text({ max: 2000, multiline: true }) }))
    .max(MOST_QUESTIONS),
});

export const wording = z.object({
  searchTitle: text({ max: 80 }),
  searchDescription: text({ max: 300 }),
  promises: oneToALine,
  finderTitle: heading,
  finderPrompt: sentence,
  /** The estate's name follows it. */
  servedTitle: heading,
  servedLink: heading,
  unservedTitle: heading,
  unservedDescription: sentence,
  pricingTitle: heading,
  pricingDescription: sentence,
  pricingNote: sentence,
  areaTitle: heading,
  areaDescription: sentence,
  reviewsTitle: heading,
  reviewPlaces: oneToALine.refine(
    (places) => !/.{101}/.test(places),
    'A place is at most 100 characters',
  ),
  signupTitle: heading,
  signupDescription: sentence,
});
export type Wording = z.infer<typeof wording>;

const homePage = z.object({ pictures, cards, questions, wording });
export type HomePageContent = z.infer<typeof homePage>;

export const getHomePage = defineEndpoint({
  method: 'GET',
  path: '/api/home-page',
  access: 'visitor',
  summary: "The home page's pictures, service cards, questions and other wording",
  response: homePage,
});
