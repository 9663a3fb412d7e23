import { checkoutEndpoints } from './checkout/endpoints.ts';
import { billingEndpoints } from './endpoints.ts';
import { holdEndpoints } from './holds/endpoints.ts';
import { invoiceEndpoints } from './invoices/endpoints.ts';
import { invoiceMails } from './invoices/mails.ts';
import { billingMails } from './mails.ts';

export { changeBilling } from './change-billing.ts';
export { billingJobs } from './jobs.ts';
export { settle } from './settle.ts';
export { storedQuote } from './stored-quote.ts';
export { takeTurn } from './take-turn.ts';
export { createWebhookApp } from './webhook/create-webhook-app.ts';

export const endpoints = [
  ...billingEndpoints,
  ...checkoutEndpoints,
  ...holdEndpoints,
  ...invoiceEndpoints,
];
export const mails = [...billingMails, ...invoiceMails];
