import type { RequestOf } from '@contract/endpoint.ts';
import { importCustomers, type ImportReport } from '@contract/imports/import.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

/** A file, and how to read it. */
export interface Upload extends Omit<RequestOf<typeof importCustomers>['query'], 'dryRun'> {
  file: File;
}

export function useImport(dryRun: boolean): UseMutationResult<ImportReport, Error, Upload> {
  return useMutation({
    mutationFn: ({ file, ...query }) =>
      call(importCustomers, { query: { ...query, dryRun: dryRun ? '1' : '0' }, body: file }),
    meta: { refresh: !dryRun },
  });
}
