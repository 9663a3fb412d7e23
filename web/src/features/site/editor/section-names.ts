import type { Section } from '@contract/site/content.ts';

export const SECTION_NAMES: Record<Section, string> = {
  hero: 'Hero Section',
  services: 'Services Section',
  about: 'About Section',
  contact: 'Contact Information',
};
