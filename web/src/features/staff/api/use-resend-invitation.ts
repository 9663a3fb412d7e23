import { resendStaffInvitation } from '@contract/staff/staff.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { messageOf } from '@/lib/api-error.ts';
import { call } from '@/lib/api.ts';
import { toast, toastFailure } from '@/lib/toast.ts';

export function useResendInvitation(id: string): UseMutationResult<unknown, Error, void> {
  return useMutation({
    mutationFn: () => call(resendStaffInvitation, { params: { id } }),
    onSuccess: ({ mailError }) =>
      mailError ? toastFailure('Link Not Sent', mailError) : toast({ title: 'Link Sent' }),
    onError: (error) => toastFailure('Link Not Sent', messageOf(error)),
  });
}
