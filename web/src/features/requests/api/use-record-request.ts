import { recordRequest, type RequestForm } from '@contract/requests/requests.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';

export function useRecordRequest(
  subscriptionId: string,
): UseMutationResult<unknown, Error, RequestForm> {
  return useMutation({
    mutationFn: (form) => call(recordRequest, { body: { ...form, subscriptionId } }),
    onSuccess: () => toast({ title: 'Request Added', description: 'Answer it to give it a day.' }),
  });
}
