import { searchInvoices } from '@contract/billing/invoices.ts';
import type { RequestOf, ResultOf } from '@contract/endpoint.ts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export type InvoiceFilter = RequestOf<typeof searchInvoices>['query'];

export function useInvoices(query: InvoiceFilter): UseQueryResult<ResultOf<typeof searchInvoices>> {
  return useQuery({
    ...readOf(searchInvoices, { query }),
    placeholderData: keepPreviousData,
  });
}
