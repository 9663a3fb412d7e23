import type { z } from 'zod';
import { invoice, type Invoice } from '../../../contract/billing/invoices.ts';
import { id } from '../../../contract/fields.ts';
import type { Context, RequestContext } from '../../../platform/context.ts';
import { payUrlOf } from '../books/summary.ts';

export const storedInvoice = invoice.omit({ payUrl: true }).extend({ payToken: id.nullable() });

export function withPayUrl({
  config,
}: Context): (stored: z.infer<typeof storedInvoice>) => Invoice {
  return ({ payToken, ...stored }) => ({
    ...stored,
    payUrl: config.stripe && payToken ? payUrlOf(config.siteUrl, payToken) : null,
  });
}

export function readInvoice(context: RequestContext, invoiceId: string): Promise<Invoice> {
  return context.db
    .call('get_invoice', { p_id: invoiceId }, storedInvoice)
    .then(withPayUrl(context));
}
