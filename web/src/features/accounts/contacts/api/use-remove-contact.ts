import { removeContact } from '@contract/accounts/contacts.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';

export function useRemoveContact(
  id: string,
  contactId: string,
): UseMutationResult<unknown, Error, void> {
  return useMutation({
    mutationFn: () => call(removeContact, { params: { id, contactId } }),
    onSuccess: () => toast({ title: 'Contact Removed' }),
  });
}
