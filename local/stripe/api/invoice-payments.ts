import { z } from 'zod';
import { text } from './params.ts';
import { matches, newestFirst, pageOf, paging, retrieval, route } from './route.ts';

const listing = {
  ...paging,
  invoice: text.optional(),
  payment: z.strictObject({ type: z.literal('payment_intent'), payment_intent: text }).optional(),
  status: z.enum(['canceled', 'open', 'paid']).optional(),
};

const path = '/v1/invoice_payments';

export const invoicePaymentRoutes = [
  retrieval(path, (merchant) => merchant.invoicePayments),

  route('GET', path, listing, (merchant, params) => {
    const intent = params.payment?.payment_intent;
    const paidBy = intent && (merchant.invoiceIntents.find(intent)?.invoice ?? '');
    const invoice = params.invoice ? merchant.invoices.get(params.invoice, 'invoice').id : paidBy;
    return pageOf(
      path,
      newestFirst(merchant.invoicePayments, { invoice }),
      params,
      ({ payment, status }) =>
        matches(intent, payment.payment_intent) && matches(params.status, status),
    );
  }),
];
