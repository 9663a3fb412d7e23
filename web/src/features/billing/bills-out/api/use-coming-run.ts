import { listComingStatements, type ComingStatement } from '@contract/billing/bills-out.ts';
import type { IslandDate } from '@domain/island-date.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import { call } from '@/lib/api.ts';

export interface ComingRun {
  date: IslandDate;
  rows: ComingStatement[];
}

/** The whole run, read a batch at a time. `readSoFar` counts its accounts meanwhile. */
export function useComingRun(): { query: UseQueryResult<ComingRun>; readSoFar: number } {
  const [readSoFar, setReadSoFar] = useState(0);
  const query = useQuery({
    queryKey: [listComingStatements.path],
    async queryFn({ signal }) {
      const rows: ComingStatement[] = [];
      for (let after = 0; ;) {
        signal.throwIfAborted();
        const batch = await call(listComingStatements, { query: { after } });
        setReadSoFar(rows.push(...batch.rows));
        if (batch.next === null) return { date: batch.date, rows };
        after = batch.next;
      }
    },
  });
  return { query, readSoFar };
}
