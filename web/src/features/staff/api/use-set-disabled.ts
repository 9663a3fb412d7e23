import { updateStaff, type StaffMember } from '@contract/staff/staff.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { messageOf } from '@/lib/api-error.ts';
import { call } from '@/lib/api.ts';
import { toast, toastFailure } from '@/lib/toast.ts';

export function useSetDisabled(id: string): UseMutationResult<StaffMember, Error, boolean> {
  return useMutation({
    mutationFn: (isDisabled) => call(updateStaff, { params: { id }, body: { isDisabled } }),
    onSuccess: ({ isDisabled }) =>
      toast({ title: isDisabled ? 'Account Disabled' : 'Account Enabled' }),
    onError: (error) => toastFailure('Update Failed', messageOf(error)),
  });
}
