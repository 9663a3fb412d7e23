import { inviteContact } from '@contract/accounts/contacts.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { messageOf } from '@/lib/api-error.ts';
import { call } from '@/lib/api.ts';
import { toast, toastFailure } from '@/lib/toast.ts';

export function useInviteContact(
  id: string,
  contactId: string,
): UseMutationResult<unknown, Error, void> {
  return useMutation({
    mutationFn: () => call(inviteContact, { params: { id, contactId } }),
    onSuccess: () =>
      toast({ title: 'Invitation on Its Way', description: 'A contact gets one a day at most.' }),
    onError: (error) => toastFailure('Invitation Not Sent', messageOf(error)),
  });
}
