import type { Page, RequestOf } from '@contract/endpoint.ts';
import { listInvoices, listOwnInvoices, type Invoice } from '@contract/billing/invoices.ts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import type { Viewer } from '@/lib/viewer.ts';

export function useInvoices(
  viewer: Viewer,
  query: RequestOf<typeof listInvoices>['query'],
): UseQueryResult<Page<Invoice[]>> {
  return useQuery({
    queryKey: [listInvoices.path, viewer, query],
    queryFn: () =>
      viewer === 'office' ? call(listInvoices, { query }) : call(listOwnInvoices, { query }),
    placeholderData: keepPreviousData,
  });
}
