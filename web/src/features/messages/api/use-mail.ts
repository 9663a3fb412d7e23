import type { Page, RequestOf } from '@contract/endpoint.ts';
import { listMail, type LoggedMail } from '@contract/messages/mail-log.ts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useMail(
  query: RequestOf<typeof listMail>['query'],
): UseQueryResult<Page<LoggedMail[]>> {
  return useQuery({
    queryKey: [listMail.path, query],
    queryFn: () => call(listMail, { query }),
    placeholderData: keepPreviousData,
  });
}
