import { expect, test } from 'vitest';
import { getDriverDay } from '../../../supabase/functions/_shared/contract/driver/driver.ts';
import { allEndpoints } from '../../../supabase/functions/_shared/modules/all-endpoints.ts';
import { exampleFor, nameOf } from '../../support/examples.ts';
import { roundTripsOf } from '../../support/round-trips.ts';
import { sharedStack } from '../../support/stack.ts';

const stack = await sharedStack();
const today = await stack.today();
const admin = await stack.admin();
const [area] = (await admin.get('/api/service-areas')).body;
const { id, email } = await stack.paidSignup();
const customer = await stack.signIn(email);
const [invoice] = (await customer.get('/api/customer/invoices')).body;

// Files are streamed or come from Storage, the checkout's lookup asks Stripe, and the client's
// address is in the request.
const reads = allEndpoints
  .map(({ endpoint }) => endpoint)
  .filter(
    ({ method, response, path }) =>
      method === 'GET' && response !== 'bytes' && !/checkout-session|client-address/.test(path),
  );

test.each(reads.map((endpoint) => [nameOf(endpoint), endpoint]))(
  '%s makes one round trip to the database',
  async (_, endpoint) => {
    const named = { invoices: invoice.id, routes: area.id }[
      /(\w+)\/:id/.exec(endpoint.path)?.[1] ?? ''
    ];
    const request = exampleFor(endpoint, today, {
      id: named ?? id,
      subscriptionId: id,
      areaId: area.id,
    });
    const { token } = endpoint.access === 'customer' ? customer : admin;
    const trips = await roundTripsOf(stack, endpoint, request, token);
    // The driver's day is read with the secret key, so it first asks who the caller is.
    expect(trips.slice(endpoint === getDriverDay ? 1 : 0)).toHaveLength(1);
  },
);
