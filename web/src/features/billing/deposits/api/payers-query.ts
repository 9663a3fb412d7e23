import { findPayers, type Payer } from '@contract/billing/deposits.ts';
import { call } from '@/lib/api.ts';
import type { Read } from '@/lib/read.ts';

/** Shared by the list that follows the typing and by Enter, which must not wait for a pause. */
export function payersQuery(typed: string): Read<Payer[]> {
  const q = typed.trim();
  return {
    queryKey: [findPayers.path, q],
    queryFn: () => (q ? call(findPayers, { query: { q } }) : Promise.resolve([])),
  };
}
