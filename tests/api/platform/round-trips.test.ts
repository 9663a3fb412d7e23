import { expect, test } from 'vitest';
import { previewStatus } from '../../../supabase/functions/_shared/contract/billing/billing.ts';
import { getOwnQuote } from '../../../supabase/functions/_shared/contract/billing/checkout.ts';
import {
  listHolds,
  listOwnHolds,
} from '../../../supabase/functions/_shared/contract/billing/holds.ts';
import { getDriverDay } from '../../../supabase/functions/_shared/contract/driver/driver.ts';
import { allEndpoints } from '../../../supabase/functions/_shared/modules/all-endpoints.ts';
import { exampleFor, isPreview, nameOf } from '../../support/examples.ts';
import { aimedAt, moneyRowsOf } from '../../support/money-rows.ts';
import { roundTripsOf } from '../../support/round-trips.ts';
import { sharedStack } from '../../support/stack.ts';

const stack = await sharedStack();
const today = await stack.today();
const admin = await stack.admin();
const [area] = (await admin.get('/api/service-areas')).body;
const { id, email } = await stack.paidSignup();
const customer = await stack.signIn(email);
const [plan] = (await admin.get('/api/pricing-plans')).body;
const rise = await admin.post('/api/admin/price-rises', {
  subscriptionIds: [id],
  amountCents: 500,
});
const rows = {
  ...(await moneyRowsOf(stack, admin, id)),
  routes: area.id,
  'price-rises': rise.body.id,
};

function tripsOf(endpoint) {
  const known = {
    id,
    areaId: area.id,
    planId: plan.id,
    name: 'customers.csv',
    ...aimedAt(rows, endpoint),
  };
  const { token } = endpoint.access === 'customer' ? customer : admin;
  return roundTripsOf(stack, endpoint, exampleFor(endpoint, today, known), token);
}

const endpoints = allEndpoints.map(({ endpoint }) => endpoint);
const named = (list) => list.map((endpoint) => [nameOf(endpoint), endpoint]);
const previews = [...endpoints.filter(isPreview), previewStatus];

// Files are streamed or come from Storage, the checkout's lookup asks Stripe, and the client's
// address is in the request.
const reads = endpoints.filter(
  (endpoint) =>
    endpoint.method === 'GET' &&
    endpoint.response !== 'bytes' &&
    !previews.includes(endpoint) &&
    !/checkout-session|client-address/.test(endpoint.path),
);

const TWO_TRIPS = new Set<unknown>([
  // It is read with the secret key, so it first asks who the caller is.
  getDriverDay,
  // The day on which pickups resume needs the schedule from the hold's end, which the first trip gives.
  listHolds,
  listOwnHolds,
  // The account's books, and the plans.
  getOwnQuote,
]);

test.each(named(reads))(
  '%s makes one round trip to the database, or its listed two',
  async (_, endpoint) => {
    expect(await tripsOf(endpoint)).toHaveLength(TWO_TRIPS.has(endpoint) ? 2 : 1);
  },
);

test.each(named(previews))(
  '%s tries the change once, in five round trips at most',
  async (_, endpoint) => {
    const paths = (await tripsOf(endpoint)).map(({ path }) => path);
    expect(paths.filter((path) => path.endsWith('/preview_change'))).toHaveLength(1);
    expect(paths.length).toBeLessThanOrEqual(5);
  },
);
