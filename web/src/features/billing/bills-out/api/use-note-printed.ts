import { noteStatementsPrinted, PAPER_BATCH } from '@contract/billing/bills-out.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

async function note(statements: { id: string }[]): Promise<void> {
  for (let from = 0; from < statements.length; from += PAPER_BATCH) {
    const statementIds = statements.slice(from, from + PAPER_BATCH).map(({ id }) => id);
    await call(noteStatementsPrinted, { body: { statementIds } });
  }
}

export function useNotePrinted(): UseMutationResult<void, Error, { id: string }[]> {
  return useMutation({ mutationFn: note });
}
