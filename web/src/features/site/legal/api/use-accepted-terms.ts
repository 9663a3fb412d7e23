import { getAcceptedTerms, type AcceptedTerms } from '@contract/site/legal.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function useAcceptedTerms(id: string): UseQueryResult<AcceptedTerms> {
  return useQuery(readOf(getAcceptedTerms, { params: { id } }));
}
