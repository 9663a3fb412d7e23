import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { allEndpoints } from '../../../supabase/functions/_shared/modules/all-endpoints.ts';
import { exampleFor, isPreview, nameOf, PARTS, sendExample } from '../../support/examples.ts';
import { fingerprint } from '../../support/fingerprint.ts';
import { aimedAt, moneyRowsOf } from '../../support/money-rows.ts';
import { ownStack } from '../../support/own-stack.ts';

const SEED = 340;
const UNKNOWN_ID = '7b333cdf-0000-4000-8000-000000000000';

const stack = await ownStack({ scheduler: false });
const today = await stack.today();
const admin = await stack.admin();
const driver = await stack.newStaff('driver');
const customer = await stack.newCustomer();
const [area] = (await admin.get('/api/service-areas')).body;
const [basic, , premium] = (await admin.get('/api/pricing-plans')).body;

/** No field of any call takes one of these. */
const neverValid = (part: string) =>
  fc.oneof(
    fc.string().map((text) => `${text}a\0b`),
    fc.constant('x'.repeat(part === 'body' ? 10_001 : 2001)),
    ...(part === 'body' ? [fc.constant('a\ud800b'), fc.constant([[{ nested: true }]])] : []),
  );

/** Values that may pass the contract, and so reach the database and Stripe. */
function oddValues(example: unknown, seed: number): unknown[] {
  if (Array.isArray(example))
    return [[], [...example, ...example], ...oddValues(example[0], seed).map((odd) => [odd])];
  if (typeof example === 'number')
    return [0, -1, ...fc.sample(fc.constantFrom(1.5, 999, 2 ** 31, 1e21), { seed, numRuns: 1 })];
  if (typeof example !== 'string') return [null];
  if (/^\d{4}-/.test(example)) return ['2027-02-30', '1900-01-01', '2199-12-31'];
  if (/^[\da-f-]{36}$/.test(example)) return [UNKNOWN_ID, '1 or 1=1'];
  const text = fc.oneof(
    fc.constantFrom(
      '🗑️👩🏽‍🔧',
      "'); drop table reviews; --",
      '%_\\',
      '<b>=1+1</b>',
      '\u202eabc',
      'null',
    ),
    fc.string({ unit: 'grapheme', minLength: 1 }).filter((typed) => !/^\.+$/.test(typed)),
  );
  return fc.sample(text, { seed, numRuns: 2 });
}

const NAMES_MONEY =
  /\/(invoices|statements|payments|credits|charges|holds|pay|deposits|driver-cash)\/:|\/accounts\/:id\/(payments|write-offs)/;

/** Ids that exist, so that a request gets past its lookup and reaches the rules behind it. */
async function knownIds(endpoint) {
  const { path, access } = endpoint;
  const email = access === 'customer' ? { email: customer.subscription.email } : {};
  const { id, accountId } = await stack.newSubscription({ ...email, areaId: area.id });
  const rows = {
    subscriptions: id,
    accounts: accountId,
    routes: area.id,
    'service-areas': area.id,
    'pricing-plans': premium.id,
    staff: driver.user.id,
    ...(NAMES_MONEY.test(path) && (await moneyRowsOf(stack, admin, id))),
  };
  return {
    ...aimedAt(rows, endpoint),
    ...(/\/(merge|move)$/.test(path) && { accountId: (await stack.newSubscription()).accountId }),
    areaId: area.id,
    planId: basic.id,
    driverId: driver.user.id,
  };
}

const tokenFor = (access) =>
  access === 'visitor' ? undefined : (access === 'customer' ? customer : admin).sessionToken;

function fieldsOf(example) {
  return PARTS.flatMap((part) =>
    example[part] instanceof Blob
      ? []
      : Object.keys(example[part] ?? {}).map((field) => ({ part, field })),
  );
}

const withInput = allEndpoints
  .map(({ endpoint }) => endpoint)
  .filter((endpoint) => PARTS.some((part) => endpoint[part]));

describe.each(
  withInput.map((endpoint, index) => [nameOf(endpoint), endpoint, SEED + index] as const),
)('%s', (_, endpoint, seed) => {
  const send = (request) =>
    sendExample(stack.visitor(tokenFor(endpoint.access)), endpoint, request);
  const changed = (example, { part, field }, value) => ({
    ...example,
    [part]: { ...example[part], [field]: value },
  });

  let example;
  beforeAll(async () => {
    example = exampleFor(endpoint, today, await knownIds(endpoint));
  });

  test('refuses what is never valid by the name of its field, and writes nothing', async () => {
    const before = await fingerprint(stack);
    for (const [index, place] of fieldsOf(example).entries()) {
      for (const value of fc.sample(neverValid(place.part), {
        seed: seed * 100 + index,
        numRuns: 2,
      })) {
        const { status, body } = await send(changed(example, place, value));
        const named = Object.keys(body.fields ?? {}).map((path) => path.split('.')[0]);
        expect({ status, named }, `${place.field} = ${JSON.stringify(value).slice(0, 40)}`).toEqual(
          {
            status: 400,
            named: expect.arrayContaining([place.field]),
          },
        );
      }
    }
    if (endpoint.body) {
      const tooLong = 'x'.repeat((endpoint.maxBytes ?? 64 * 1024) + 1);
      for (const [text, status] of [
        ['{"a":', 400],
        ['[]', 400],
        [tooLong, 413],
      ] as const) {
        if (endpoint.body === 'bytes' && status === 400) continue;
        const answer = await send({ ...example, body: new Blob([text]) });
        expect(answer).toMatchObject({ status, body: { fields: { body: expect.any(String) } } });
      }
    }
    expect(await fingerprint(stack)).toEqual(before);
  });

  test('answers odd values without a 5xx, and a refusal or a preview writes nothing', async () => {
    const requests = fieldsOf(example).flatMap((place, index) =>
      oddValues(example[place.part][place.field], seed * 100 + index).map((value) =>
        changed(example, place, value),
      ),
    );
    let before = await fingerprint(stack);
    for (const request of [...requests, example]) {
      const { status, body } = await send(request);
      const asked = JSON.stringify(request);
      expect(status, `${asked} gave ${JSON.stringify(body)}`).toBeLessThan(500);
      if (status === 400) expect(body.fields, `${asked} gave ${body.message}`).toBeDefined();
      if (endpoint.method === 'GET' || isPreview(endpoint)) continue;
      const after = await fingerprint(stack);
      if (status >= 400) expect(after, `${asked} gave ${body.message}`).toEqual(before);
      before = after;
    }
    if (isPreview(endpoint)) expect(await fingerprint(stack)).toEqual(before);
  });
});

test('an unknown or inactive plan is refused by name', async () => {
  await admin.post('/api/pricing-plans', {
    name: 'Retired Plan',
    price: 10,
    features: ['None'],
    isActive: false,
  });
  for (const plan of ['gold', 'retired']) {
    const signup = await stack
      .visitor()
      .post('/api/create-checkout', await stack.signupForm({ plans: ['basic', plan] }));
    const quote = await stack.visitor().get(`/api/quote?plans=${plan}&startDate=${today}`);
    for (const answer of [signup, quote]) {
      expect(answer).toMatchObject({
        status: 400,
        body: { fields: { plans: expect.stringContaining(plan) } },
      });
    }
  }
});
