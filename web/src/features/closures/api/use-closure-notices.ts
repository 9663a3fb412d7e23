import type { ClosureNotice } from '@contract/closures/closures.ts';
import { addDays, type IslandDate } from '@domain/island-date.ts';
import { useQuery } from '@tanstack/react-query';
import { fetchJson } from '@/lib/http.ts';
import type { Read } from '@/lib/read.ts';

const PATH = '/api/closures';
// A closure is announced only this many days ahead, though a holiday may be closed months before.
const ANNOUNCED_DAYS_AHEAD = 14;

export const closuresRead: Read<ClosureNotice[]> = {
  queryKey: [PATH],
  queryFn: () => fetchJson(PATH),
};

/**
 * The closures to announce. They are never prerendered, or a page would tell of a past storm until
 * the next build.
 */
export function useClosureNotices(today: IslandDate | undefined): ClosureNotice[] {
  const { data = [] } = useQuery(closuresRead);
  if (!today) return [];
  const horizon = addDays(today, ANNOUNCED_DAYS_AHEAD);
  return data.filter(
    ({ from, moveTo }) => from <= horizon || (moveTo !== null && moveTo <= horizon),
  );
}
