import { listPaperStatements, PAPER_BATCH } from '@contract/billing/bills-out.ts';
import type { Statement } from '@contract/billing/statements.ts';
import type { RequestOf } from '@contract/endpoint.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import type { Read } from '@/lib/read.ts';

export type WhichPaper = Omit<RequestOf<typeof listPaperStatements>['query'], 'after'>;

export function paperIn(params: URLSearchParams): WhichPaper {
  const which = params.get('which') === 'all' ? 'all' : 'unprinted';
  return { month: params.get('month') ?? undefined, which };
}

async function readAll(which: WhichPaper, signal: AbortSignal): Promise<Statement[]> {
  const all: Statement[] = [];
  for (;;) {
    signal.throwIfAborted();
    const batch = await call(listPaperStatements, { query: { ...which, after: all.at(-1)?.id } });
    all.push(...batch);
    if (batch.length < PAPER_BATCH) return all;
  }
}

export function paperStatementsRead(which: WhichPaper): Read<Statement[]> {
  return {
    queryKey: [listPaperStatements.path, which],
    queryFn: ({ signal }) => readAll(which, signal),
    // Only who may print them is shown the page.
    access: 'payments',
    isOnArrivalOnly: true,
  };
}

export function usePaperStatements(which: WhichPaper): UseQueryResult<Statement[]> {
  return useQuery({
    ...paperStatementsRead(which),
    // Once printed they would leave the list, and the printer may yet jam.
    staleTime: 'static',
    gcTime: 0,
  });
}
