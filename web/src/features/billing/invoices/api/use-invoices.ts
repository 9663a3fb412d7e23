import { searchInvoices } from '@contract/billing/invoices.ts';
import type { RequestOf, ResultOf } from '@contract/endpoint.ts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export type InvoiceFilter = RequestOf<typeof searchInvoices>['query'];

export function useInvoices(query: InvoiceFilter): UseQueryResult<ResultOf<typeof searchInvoices>> {
  return useQuery({
    queryKey: [searchInvoices.path, query],
    queryFn: () => call(searchInvoices, { query }),
    placeholderData: keepPreviousData,
  });
}
