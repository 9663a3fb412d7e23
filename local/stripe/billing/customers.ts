import { newObject, type Merchant } from '../state/merchant.ts';
import { announce } from '../state/events.ts';
import type { Customer } from '../state/objects.ts';

export function createCustomer(merchant: Merchant, details: Partial<Customer>): Customer {
  const customer = merchant.customers.put({
    ...newObject(merchant, 'customer', 'cus'),
    balance: 0,
    description: null,
    email: null,
    name: null,
    phone: null,
    invoice_settings: { default_payment_method: null },
    ...details,
  });
  return announce(merchant, 'customer.created', customer);
}
