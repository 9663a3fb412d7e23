import { listComingStatements, type ComingStatement } from '@contract/billing/bills-out.ts';
import type { IslandDate } from '@domain/island-date.ts';
import { skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import type { Read } from '@/lib/read.ts';

export interface ComingRun {
  date: IslandDate;
  rows: ComingStatement[];
}

const PROGRESS = ['coming-run-progress'];

/** The whole run, read a batch at a time. */
export const comingRunRead: Read<ComingRun> = {
  queryKey: [listComingStatements.path],
  async queryFn({ client, signal }) {
    const rows: ComingStatement[] = [];
    for (let after = 0; ;) {
      signal.throwIfAborted();
      client.setQueryData(PROGRESS, rows.length);
      const batch = await call(listComingStatements, { query: { after } });
      rows.push(...batch.rows);
      if (batch.next === null) return { date: batch.date, rows };
      after = batch.next;
    }
  },
  access: listComingStatements.access,
  isOnArrivalOnly: true,
};

/** `readSoFar` counts the run's accounts while they arrive. */
export function useComingRun(): { query: UseQueryResult<ComingRun>; readSoFar: number } {
  const { data: readSoFar = 0 } = useQuery<number>({ queryKey: PROGRESS, queryFn: skipToken });
  return { query: useQuery(comingRunRead), readSoFar };
}
