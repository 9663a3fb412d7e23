import type { Page, RequestOf } from '@contract/endpoint.ts';
import { listInvoices, type Invoice } from '@contract/billing/invoices.ts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useInvoices(
  query: RequestOf<typeof listInvoices>['query'],
): UseQueryResult<Page<Invoice[]>> {
  return useQuery({
    queryKey: [listInvoices.path, query],
    queryFn: () => call(listInvoices, { query }),
    placeholderData: keepPreviousData,
  });
}
