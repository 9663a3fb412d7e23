import { updateServiceAddress, type AddressEdit } from '@contract/subscriptions/service-address.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';

export function useSaveAddress(id: string): UseMutationResult<unknown, Error, AddressEdit> {
  return useMutation({
    mutationFn: (body) => call(updateServiceAddress, { params: { id }, body }),
    onSuccess: () => toast({ title: 'Address Updated' }),
  });
}
