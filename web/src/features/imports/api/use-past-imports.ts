import { listImports, undoImport, type PastImport } from '@contract/imports/import.ts';
import {
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { readOf } from '@/lib/read-of.ts';

export function usePastImports(): UseQueryResult<PastImport[]> {
  return useQuery(readOf(listImports));
}

export function useUndoImport(id: string): UseMutationResult<unknown, Error, void> {
  return useMutation({ mutationFn: () => call(undoImport, { params: { id } }) });
}
