import { z } from 'zod';
import { createCustomer } from '../billing/customers.ts';
import { ownCard } from '../payments/cards.ts';
import { setAutoAdvance } from '../billing/drafts.ts';
import { endSubscription, hasEnded } from '../billing/subscriptions.ts';
import { announce } from '../state/events.ts';
import { email, emptyable, integer, mergeMetadata, metadata, text } from './params.ts';
import { route } from './route.ts';

const details = {
  balance: integer.optional(),
  description: emptyable(text).optional(),
  email: emptyable(email).optional(),
  name: emptyable(text.max(256)).optional(),
  phone: emptyable(text.max(20)).optional(),
  metadata,
};

const invoiceSettings = z.strictObject({ default_payment_method: emptyable(text) }).optional();

export const customerRoutes = [
  route('POST', '/v1/customers', details, (merchant, params) =>
    createCustomer(merchant, { ...params, metadata: mergeMetadata({}, params.metadata) }),
  ),

  route(
    'GET',
    '/v1/customers/:id',
    {},
    (merchant, _, id) => merchant.deletedCustomers.find(id) ?? merchant.customers.get(id),
  ),

  route(
    'POST',
    '/v1/customers/:id',
    { ...details, invoice_settings: invoiceSettings },
    (merchant, params, id) => {
      const before = merchant.customers.get(id);
      const merged = mergeMetadata(before.metadata, params.metadata);
      const card = params.invoice_settings?.default_payment_method;
      if (card) ownCard(merchant, id, card, 'invoice_settings[default_payment_method]');
      const customer = merchant.customers.update(id, { ...params, metadata: merged });
      const previous = Object.entries(before).filter(([field]) => field in params);
      return announce(merchant, 'customer.updated', customer, Object.fromEntries(previous));
    },
  ),

  route('DELETE', '/v1/customers/:id', {}, (merchant, _, id) => {
    const customer = merchant.customers.get(id);
    for (const subscription of merchant.subscriptions.where('customer', id)) {
      if (!hasEnded(subscription)) {
        endSubscription(merchant, subscription.id);
      }
    }
    for (const invoice of merchant.invoices.where('customer', id)) {
      setAutoAdvance(merchant, invoice.id, false);
    }
    for (const card of merchant.paymentMethods.where('customer', id)) {
      merchant.paymentMethods.update(card.id, { customer: null });
    }
    merchant.customers.remove(id);
    announce(merchant, 'customer.deleted', customer);
    return merchant.deletedCustomers.put({ id, object: 'customer', deleted: true });
  }),
];
