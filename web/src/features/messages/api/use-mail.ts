import type { Page, RequestOf } from '@contract/endpoint.ts';
import { listMail, type LoggedMail } from '@contract/messages/mail-log.ts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function useMail(
  query: RequestOf<typeof listMail>['query'],
): UseQueryResult<Page<LoggedMail[]>> {
  return useQuery({
    ...readOf(listMail, { query }),
    placeholderData: keepPreviousData,
  });
}
