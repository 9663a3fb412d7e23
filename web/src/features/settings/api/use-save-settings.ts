import type { RequestOf } from '@contract/endpoint.ts';
import { updateSettings } from '@contract/settings/settings.ts';
import type { Business } from '@contract/site/site.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { messageOf } from '@/lib/api-error.ts';
import { call } from '@/lib/api.ts';
import { toast, toastFailure } from '@/lib/toast.ts';

type Changes = RequestOf<typeof updateSettings>['body'];

export function useSaveSettings(): UseMutationResult<Business, Error, Changes> {
  return useMutation({
    mutationFn: (body) => call(updateSettings, { body }),
    onSuccess: () => toast({ title: 'Settings Updated' }),
    onError: (error) => toastFailure('Update Failed', messageOf(error)),
  });
}
