import type { Part } from '@contract/site/versions.ts';

export const PARTS = [
  'brand',
  'pictures',
  'cards',
  'questions',
  'wording',
  'terms',
  'privacy',
] as const;

export const PART_NAMES: Record<Part, string> = {
  brand: 'Brand',
  pictures: 'Pictures',
  cards: 'Service Cards',
  questions: 'Questions',
  wording: 'Other Wording',
  terms: 'Terms',
  privacy: 'Privacy',
};
