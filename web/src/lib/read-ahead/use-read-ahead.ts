import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useSyncExternalStore } from 'react';
import { useLocation } from 'react-router-dom';
import type { AreaReads } from './area-reads.ts';
import { readerOf } from './reader.ts';
import { watchLinks } from './watch-links.ts';

/** Starts a page's reads all together: as it opens, as someone signs in on it, or from a link to it. */
export function useReadAhead(area: Required<AreaReads>): void {
  const reader = readerOf(useQueryClient());
  const location = useLocation();
  const person = useSyncExternalStore(area.session.subscribe, area.session.person);

  useEffect(() => reader.arrive(area), [reader, area, location, person]);
  useEffect(() => watchLinks((address) => reader.expect(area, address)), [reader, area]);
}
