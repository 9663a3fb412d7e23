import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { InvoiceView } from '@/features/billing/invoices/invoice-view.tsx';
import { useSite } from '@/features/site/api/use-site.ts';

export function InvoicePage(): ReactNode {
  const { id = '' } = useParams();
  return <InvoiceView viewer="office" id={id} business={useSite()} />;
}
