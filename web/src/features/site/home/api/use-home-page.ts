import type { HomePageContent } from '@contract/site/home-page.ts';
import { usePublicRead } from '@/lib/use-public-read.ts';

/** Undefined until it has arrived, in a site that was built without its content. */
export function useHomePage<Part extends keyof HomePageContent>(
  part: Part,
): HomePageContent[Part] | undefined {
  return usePublicRead('/api/home-page', (page: HomePageContent) => page[part]).data;
}
