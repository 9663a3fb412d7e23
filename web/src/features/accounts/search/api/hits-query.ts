import { searchOffice, type Hit } from '@contract/accounts/search.ts';
import { call } from '@/lib/api.ts';
import type { Read } from '@/lib/read.ts';

export function hitsQuery(q: string): Read<Hit[]> & { staleTime: number } {
  return {
    queryKey: [searchOffice.path, q],
    queryFn: () => call(searchOffice, { query: { q } }),
    // Someone who has just signed up may be the one on the phone.
    staleTime: 5000,
  };
}
