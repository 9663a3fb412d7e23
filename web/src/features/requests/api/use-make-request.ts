import { makeRequest, type RequestForm } from '@contract/requests/requests.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';

export function useMakeRequest(
  subscriptionId: string,
): UseMutationResult<unknown, Error, RequestForm> {
  return useMutation({
    mutationFn: (form) => call(makeRequest, { body: { ...form, subscriptionId } }),
    onSuccess: () =>
      toast({ title: 'Request Sent', description: 'We will answer by email and under Requests.' }),
  });
}
