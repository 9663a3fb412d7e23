import type { SiteContent } from '@contract/site/content.ts';
import type { HomePageContent } from '@contract/site/home-page.ts';
import type { LegalPage, LegalText } from '@contract/site/legal.ts';
import type { Site } from '@contract/site/site.ts';
import { QueryClient, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { fetchJson } from '@/lib/http.ts';
import { publicReadKey } from '@/lib/use-public-read.ts';
import type { Edit } from '../drafts.ts';

async function clientWith(edit: Edit): Promise<QueryClient> {
  const client = new QueryClient({
    defaultOptions: { queries: { staleTime: 'static', retry: false } },
  });
  async function alter<Answer>(path: string, change: (answer: Answer) => Answer): Promise<void> {
    client.setQueryData(publicReadKey(path), change(await fetchJson<Answer>(path)));
  }
  const alterLegal = async (part: string, content: LegalText | undefined): Promise<void> =>
    content &&
    alter<LegalPage>(`/api/legal/${part}`, ({ number }) => ({
      number: number + 1,
      publishedAt: null,
      content,
    }));

  await Promise.all([
    alter<Site>('/api/site', (site) => ({ ...site, brand: edit.brand ?? site.brand })),
    alter<SiteContent[]>('/api/site-content', (sections) =>
      sections.map((each) => ({ ...each, content: edit[each.section] ?? each.content })),
    ),
    alter<HomePageContent>('/api/home-page', (page) => ({ ...page, ...edit })),
    alterLegal('terms', edit.terms),
    alterLegal('privacy', edit.privacy),
  ]);
  return client;
}

/** A cache of its own, which answers the public pages as the server would once the edit is published. */
export function usePreviewClient(edit: Edit): UseQueryResult<QueryClient> {
  return useQuery({
    queryKey: ['site-preview', edit],
    queryFn: () => clientWith(edit),
    staleTime: 'static',
    gcTime: 0,
  });
}
