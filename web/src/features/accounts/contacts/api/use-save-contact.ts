import {
  addContact,
  editContact,
  type Contact,
  type newContactForm,
} from '@contract/accounts/contacts.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { z } from 'zod';
import { call } from '@/lib/api.ts';
import type { Edit } from '@/lib/form.ts';
import { toast } from '@/lib/toast.ts';

/** Edits the account's contact with this id or, without one, adds a new one. */
export function useSaveContact(
  id: string,
  contactId?: string,
): UseMutationResult<Contact, Error, Edit<z.infer<typeof newContactForm>>> {
  return useMutation({
    mutationFn: ({ values, changes }) =>
      contactId
        ? call(editContact, { params: { id, contactId }, body: changes })
        : call(addContact, { params: { id }, body: values }),
    onSuccess: () => toast({ title: contactId ? 'Contact Updated' : 'Contact Added' }),
  });
}
