import { prerender } from 'react-dom/static';
import { StaticRouter } from 'react-router-dom';
import { PUBLIC_READ } from '@/lib/use-public-read.ts';
import { HomePage } from '@/pages/public/home-page.tsx';
import { Providers } from './providers.tsx';
import { Router } from './router.tsx';
import { queryClientFrom, type Snapshot } from './snapshot.ts';

/**
 * Prerenders a page from the given API answers. Gives its HTML, and the paths of the API calls that
 * it wanted.
 */
export async function render(
  path: string,
  snapshot: Snapshot,
): Promise<{ html: string; reads: string[] }> {
  const client = queryClientFrom(snapshot);
  const errors: unknown[] = [];
  const { prelude } = await prerender(
    <Providers queryClient={client}>
      {path === '/' ? (
        <HomePage />
      ) : (
        <StaticRouter location={path}>
          <Router />
        </StaticRouter>
      )}
    </Providers>,
    // React moves a longer part into place with an inline script, which the CSP refuses.
    { progressiveChunkSize: Infinity, onError: (error) => void errors.push(error) },
  );
  if (errors.length > 0) throw new AggregateError(errors, `${path} could not be prerendered`);

  const queries = client.getQueryCache().findAll({ queryKey: [PUBLIC_READ] });
  return {
    html: await new Response(prelude).text(),
    reads: queries.map(({ queryKey }) => String(queryKey[1])),
  };
}
