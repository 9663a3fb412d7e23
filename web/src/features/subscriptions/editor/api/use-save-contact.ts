import { updateContact } from '@contract/subscriptions/customers.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { z } from 'zod';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';

export function useSaveContact(
  id: string,
): UseMutationResult<unknown, Error, z.output<typeof updateContact.body>> {
  return useMutation({
    mutationFn: (body) => call(updateContact, { params: { id }, body }),
    onSuccess: () => toast({ title: 'Contact Updated' }),
  });
}
