import type { Invoice } from '@contract/billing/invoices.ts';
import type { ReactNode } from 'react';
import { Badge } from '@/ui/badge.tsx';

export function InvoiceBadge({ invoice }: { invoice: Invoice }): ReactNode {
  if (invoice.status === 'paid') return <Badge tone="green">Paid</Badge>;
  if (invoice.status === 'void') return <Badge>Void</Badge>;
  if (invoice.isPastGrace) return <Badge tone="red">Overdue</Badge>;
  return <Badge tone="yellow">{invoice.isOverdue ? 'Due' : 'Open'}</Badge>;
}
