import { importRows } from '@contract/imports/import.ts';
import type { MendableReport } from '@contract/imports/report.ts';
import {
  keepPreviousData,
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useId } from 'react';
import { call } from '@/lib/api.ts';
import { correctedRows, type Draft } from '../draft.ts';
import type { CustomerList } from '../reading/read-list.ts';

const PREVIEW = 'import-preview';

function send(
  { sheet, rows }: CustomerList,
  draft: Draft,
  more: { dryRun?: true; shown?: string; fileName?: string },
): Promise<MendableReport> {
  const { corrected, ...choices } = draft;
  return call(importRows, {
    body: { ...choices, ...more, sheet, rows: correctedRows(rows, corrected) },
  });
}

/** For a component that is mounted anew for each list, which is too large to be part of a key. */
export function useImportPreview(list: CustomerList, draft: Draft): UseQueryResult<MendableReport> {
  return useQuery({
    queryKey: [PREVIEW, useId(), draft],
    queryFn: () => send(list, draft, { dryRun: true }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}

export function useImport(
  list: CustomerList,
  draft: Draft,
  fileName: string,
): UseMutationResult<MendableReport, Error, string> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: (shown) => send(list, draft, { shown, fileName: fileName.slice(0, 300) }),
    // The preview is still on the page, and reading it again would send the whole file for nothing.
    meta: { refresh: false },
    onSuccess: () =>
      void client.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== PREVIEW }),
  });
}
