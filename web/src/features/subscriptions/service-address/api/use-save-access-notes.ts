import { updateAccessNotes, type AddressEdit } from '@contract/subscriptions/service-address.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';

export function useSaveAccessNotes(
  subscriptionId: string,
): UseMutationResult<unknown, Error, AddressEdit> {
  return useMutation({
    mutationFn: (notes) => call(updateAccessNotes, { body: { ...notes, subscriptionId } }),
    onSuccess: () =>
      toast({ title: 'Notes Saved', description: 'Your driver sees them from now on.' }),
  });
}
