import type { QueryClient } from '@tanstack/react-query';
import { matchPath, type Params } from 'react-router-dom';
import type { Read } from '../read.ts';
import type { Session } from '../session.ts';

/** A promise is of reads that are already on their way, but whose keys are not yet known. */
export type Wanted = Read | Promise<Read[]> | false;

/** What the pages of one area will read, known without their code. */
export interface AreaReads {
  /** Whose pages they are. */
  session?: Pick<Session<{ id: string }>, 'person' | 'subscribe'>;
  at: (address: URL, client: QueryClient) => Wanted[];
}

/** Finds an address in a table whose keys are the router's paths below `prefix`. */
export function findPage<Entry>(
  prefix: string,
  table: Record<string, Entry>,
  { pathname }: URL,
): { entry: Entry; params: Params } | undefined {
  for (const [path, entry] of Object.entries(table)) {
    const match = matchPath(`${prefix}/${path}`, pathname);
    if (match) return { entry, params: match.params };
  }
  return undefined;
}
