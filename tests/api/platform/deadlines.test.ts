import { expect, test } from 'vitest';
import { GRACE_DAYS } from '../../../supabase/functions/_shared/domain/deadlines.ts';
import { addDays } from '../../../supabase/functions/_shared/domain/island-date.ts';
import { sharedStack } from '../../support/stack.ts';

const stack = await sharedStack();

test('the database gives an invoice the days of grace that the texts promise', async () => {
  const { email } = await stack.paidSignup();
  const customer = await stack.signIn(email);

  const [invoice] = (await customer.get('/api/customer/invoices')).body;

  expect(invoice.lateFrom).toBe(addDays(invoice.dueDate, GRACE_DAYS + 1));
});
