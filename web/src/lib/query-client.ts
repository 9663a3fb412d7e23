import { MutationCache, QueryClient } from '@tanstack/react-query';
import { freshFor } from './freshness.ts';

/**
 * What is no longer fresh is read again when its tab or its page returns, since phones keep tabs
 * for weeks.
 *
 * Every successful mutation refetches what is on screen, so no feature needs another's query keys.
 * One that changes nothing that is read opts out with `meta: { refresh: false }`.
 */
export function createQueryClient(): QueryClient {
  const client = new QueryClient({
    defaultOptions: {
      // Offline, the default is to wait unseen. Failing lets the page say so and offer a retry.
      queries: {
        networkMode: 'always',
        staleTime: ({ state }) => freshFor(state.dataUpdatedAt),
        retry: false,
      },
      mutations: { networkMode: 'always', retry: false },
    },
    mutationCache: new MutationCache({
      onSuccess(_result, _variables, _prepared, mutation) {
        if (mutation.meta?.refresh !== false) void client.invalidateQueries();
      },
    }),
  });
  return client;
}
