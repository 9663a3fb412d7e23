import { findPayers, type Payer } from '@contract/billing/deposits.ts';
import { call } from '@/lib/api.ts';

/** Shared by the list that follows the typing and by Enter, which must not wait for a pause. */
export function payersQuery(typed: string): {
  queryKey: string[];
  queryFn: () => Promise<Payer[]>;
} {
  const q = typed.trim();
  return {
    queryKey: [findPayers.path, q],
    queryFn: () => (q ? call(findPayers, { query: { q } }) : Promise.resolve([])),
  };
}
