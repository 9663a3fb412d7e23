import { listContacts, type Contact } from '@contract/accounts/contacts.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function useContacts(id: string): UseQueryResult<Contact[]> {
  return useQuery(readOf(listContacts, { params: { id } }));
}
