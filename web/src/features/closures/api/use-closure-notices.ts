import type { ClosureNotice } from '@contract/closures/closures.ts';
import { addDays, type IslandDate } from '@domain/island-date.ts';
import { useQuery } from '@tanstack/react-query';
import { fetchJson } from '@/lib/http.ts';

const PATH = '/api/closures';
// A holiday that was closed months ahead is no news until then.
const NOTICE_DAYS = 14;

/** Never prerendered, or a page would tell of a storm until the next build. */
export function useClosureNotices(today: IslandDate | undefined): ClosureNotice[] {
  const { data = [] } = useQuery({
    queryKey: [PATH],
    queryFn: () => fetchJson<ClosureNotice[]>(PATH),
  });
  if (!today) return [];
  const horizon = addDays(today, NOTICE_DAYS);
  return data.filter(
    ({ from, moveTo }) => from <= horizon || (moveTo !== null && moveTo <= horizon),
  );
}
