import { getInvoice, getOwnInvoice, type Invoice } from '@contract/billing/invoices.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import type { Viewer } from '@/lib/viewer.ts';

export function useInvoice(viewer: Viewer, id: string): UseQueryResult<Invoice> {
  const params = { id };
  return useQuery({
    queryKey: [getInvoice.path, viewer, id],
    queryFn: () =>
      viewer === 'office' ? call(getInvoice, { params }) : call(getOwnInvoice, { params }),
  });
}
