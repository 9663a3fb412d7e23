import { INVOICE_STATUSES } from '@contract/billing/invoices.ts';
import { calendarDate } from '@contract/fields.ts';
import { firstOfMonth, lastOfMonth } from '@domain/island-date.ts';

interface Filter {
  q: string;
  status: (typeof INVOICE_STATUSES)[number] | undefined;
  from: string | undefined;
  to: string | undefined;
}

/** What the address asks for. A value that means nothing is left out, and the rest stands. */
export function invoiceFilterIn(params: URLSearchParams): Filter {
  const day = calendarDate.safeParse(params.get('month')).data;
  return {
    q: params.get('q') ?? '',
    status: INVOICE_STATUSES.find((name) => name === params.get('status')),
    from: day && firstOfMonth(day),
    to: day && lastOfMonth(day),
  };
}
