import { noop, QueryObserver, type Query, type QueryClient } from '@tanstack/react-query';
import type { Read } from '../read.ts';

/** Reads that were started ahead of the cards that will show them. */
export interface Hold {
  /** Starts the read unless its answer is fresh. Gives its query if that is now on its way. */
  add: (read: Read) => Query | undefined;
  /** Drops each answer that no card has shown, so that it can never be shown late. */
  release: () => void;
}

export function createHold(client: QueryClient): Hold {
  const stops: (() => void)[] = [];
  let isReleased = false;

  return {
    add({ queryKey, queryFn }) {
      if (isReleased) return undefined;
      // A query keeps the longest time that it is given, so a card's own time replaces this one.
      const read = { queryKey, queryFn, gcTime: 0 };
      stops.push(new QueryObserver(client, { ...read, enabled: false }).subscribe(noop));
      // A refusal matters only if a card comes to show it.
      client.query(read).catch(noop);
      return client.getQueryCache().find({ queryKey, fetchStatus: 'fetching' });
    },
    release() {
      isReleased = true;
      for (const stop of stops.splice(0)) stop();
    },
  };
}
