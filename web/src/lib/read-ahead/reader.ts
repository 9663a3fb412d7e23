import { noop, type DefaultOptions, type Query, type QueryClient } from '@tanstack/react-query';
import type { Read } from '../read.ts';
import type { AreaReads, Wanted } from './area-reads.ts';
import { createHold, type Hold } from './hold.ts';

/** How long an answer that was read ahead counts as just read. */
const JUST_READ_MS = 30_000;
/** How long Back finds a page as it was left. */
const KEPT_MS = 60 * 60_000;

export interface Reader {
  /** Starts all that the page in the address bar will read. Called twice, it does so once. */
  arrive: (area: AreaReads) => void;
  /** Starts what the page behind a link will read. */
  expect: (area: AreaReads, address: URL) => void;
}

function forEachRead(wanted: Wanted[], start: (read: Read) => void): void {
  for (const each of wanted) {
    if (each instanceof Promise) each.then((reads) => forEachRead(reads, start), noop);
    else if (each) start(each);
  }
}

function addDefaults(client: QueryClient, added: DefaultOptions['queries']): void {
  const defaults = client.getDefaultOptions();
  client.setDefaultOptions({ ...defaults, queries: { ...defaults.queries, ...added } });
}

/**
 * A card that always reads afresh, or whose read has failed, asks again as it is drawn. This makes
 * it take the outcome of a read that was started for it a moment ago. Gives the way to mark one.
 */
function spareSecondAsking(client: QueryClient): (query: Query | undefined) => void {
  const marked = new WeakSet<object>();
  client.getQueryCache().subscribe(({ type, query }) => {
    if (type === 'observerRemoved') marked.delete(query);
  });

  function asksAgain(query: Query): boolean {
    const { dataUpdatedAt, errorUpdatedAt, isInvalidated, status } = query.state;
    const age = Date.now() - Math.max(dataUpdatedAt, errorUpdatedAt);
    return !marked.has(query) || age > JUST_READ_MS || (isInvalidated && status === 'success');
  }
  addDefaults(client, { refetchOnMount: asksAgain, retryOnMount: asksAgain });
  return (query) => query && marked.add(query);
}

function createReader(client: QueryClient): Reader {
  const mark = spareSecondAsking(client);
  addDefaults(client, { gcTime: KEPT_MS });
  let holds: Hold[] = [];
  let here: string | undefined;

  return {
    arrive(area) {
      const address = new URL(window.location.href);
      const visit = [area.session?.person()?.id, address.pathname, address.search].join();
      if (visit === here) return;
      here = visit;
      const hold = createHold(client);
      // A query that loses its last holder lives until the next task, so one still wanted survives.
      for (const each of holds) each.release();
      holds = [hold];
      forEachRead(area.at(address, client), (read) => mark(hold.add(read)));
    },
    expect(area, address) {
      // What is read beside a change may come from before it.
      if (!navigator.onLine || client.isMutating() > 0) return;
      const hold = createHold(client);
      holds.push(hold);
      setTimeout(hold.release, JUST_READ_MS);
      forEachRead(area.at(address, client), (read) => {
        if (!read.isOnArrivalOnly) hold.add(read);
      });
    },
  };
}

const readers = new WeakMap<QueryClient, Reader>();

/** One for each client, since the first page's reads begin before React does. */
export function readerOf(client: QueryClient): Reader {
  const reader = readers.get(client) ?? createReader(client);
  readers.set(client, reader);
  return reader;
}
