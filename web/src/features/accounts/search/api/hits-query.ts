import { searchOffice, type Hit } from '@contract/accounts/search.ts';
import { readOf, type CallRead } from '@/lib/read-of.ts';

export function hitsQuery(q: string): CallRead<Hit[]> & { staleTime: number } {
  return {
    ...readOf(searchOffice, { query: { q } }),
    // Someone who has just signed up may be the one on the phone.
    staleTime: 5000,
  };
}
