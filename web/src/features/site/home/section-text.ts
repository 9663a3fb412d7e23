import type { Section, SiteContent } from '@contract/site/content.ts';
import { useContent } from './api/use-content.ts';

/** A section needs a heading even when the office has cleared its own, or it has not arrived. */
const PLAIN_TITLES: Record<Section, string> = {
  hero: 'Trash day, taken care of.',
  services: 'Our services',
  about: 'About us',
  contact: 'Get in touch',
};

export function useSectionText(section: Section): SiteContent['content'] {
  const text = useContent().data?.find((each) => each.section === section)?.content;
  return { description: '', body: '', ...text, title: text?.title || PLAIN_TITLES[section] };
}
