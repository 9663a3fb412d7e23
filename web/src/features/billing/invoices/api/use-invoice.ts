import { getInvoice, getOwnInvoice, type Invoice } from '@contract/billing/invoices.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';
import type { Viewer } from '@/lib/viewer.ts';

export function useInvoice(viewer: Viewer, id: string): UseQueryResult<Invoice> {
  const params = { id };
  return useQuery(
    viewer === 'office' ? readOf(getInvoice, { params }) : readOf(getOwnInvoice, { params }),
  );
}
