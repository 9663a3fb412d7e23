import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { InvoiceView } from '@/features/billing/invoices/invoice-view.tsx';
import { useSite } from '@/features/site/api/use-site.ts';
import { PortalFrame } from './portal-frame.tsx';

export function InvoicePage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <PortalFrame>
      <InvoiceView viewer="customer" id={id} business={useSite()} />
    </PortalFrame>
  );
}
