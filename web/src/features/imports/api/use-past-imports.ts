import { listImports, undoImport, type PastImport } from '@contract/imports/import.ts';
import {
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function usePastImports(): UseQueryResult<PastImport[]> {
  return useQuery({ queryKey: ['imports'], queryFn: () => call(listImports) });
}

export function useUndoImport(id: string): UseMutationResult<unknown, Error, void> {
  return useMutation({ mutationFn: () => call(undoImport, { params: { id } }) });
}
