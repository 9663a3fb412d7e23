import type { UseQueryResult } from '@tanstack/react-query';
import type { LegalPage } from '@contract/site/legal.ts';
import { usePublicRead } from '@/lib/use-public-read.ts';

export type LegalPart = 'terms' | 'privacy';

export function useLegalPage(part: LegalPart): UseQueryResult<LegalPage> {
  return usePublicRead(`/api/legal/${part}`);
}
