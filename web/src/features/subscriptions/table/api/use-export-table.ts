import type { RequestOf } from '@contract/endpoint.ts';
import { exportSubscriptionTable } from '@contract/subscriptions/table.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { messageOf } from '@/lib/api-error.ts';
import { call } from '@/lib/api.ts';
import { saveFile } from '@/lib/save-file.ts';
import { toastFailure } from '@/lib/toast.ts';

export type Exported = RequestOf<typeof exportSubscriptionTable>['body'];

export function useExportTable(): UseMutationResult<void, Error, Exported> {
  return useMutation({
    mutationFn: async (body) =>
      saveFile(await call(exportSubscriptionTable, { body }), 'subscription-table.csv'),
    meta: { refresh: false },
    onError: (error) => toastFailure('Export Failed', messageOf(error)),
  });
}
