import { listContacts, type Contact } from '@contract/accounts/contacts.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useContacts(id: string): UseQueryResult<Contact[]> {
  return useQuery({
    queryKey: [listContacts.path, id],
    queryFn: () => call(listContacts, { params: { id } }),
  });
}
