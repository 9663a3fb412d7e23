import { expect, test } from 'vitest';
import { getReminderSettings } from '../../../supabase/functions/_shared/contract/reminders/reminders.ts';
import {
  answerRequest,
  makeRequest,
} from '../../../supabase/functions/_shared/contract/requests/requests.ts';
import {
  getServiceAddress,
  updateAccessNotes,
  updateServiceAddress,
} from '../../../supabase/functions/_shared/contract/subscriptions/service-address.ts';
import { sharedStack } from '../../support/stack.ts';
import { unique } from '../../support/unique.ts';
import { truckDay } from '../../support/routes.ts';

const stack = await sharedStack();
const admin = await stack.admin();

test('an area in the wrong hemisphere is refused', async () => {
  const { body } = await admin.post('/api/admin/service-areas', {
    name: 'Far',
    latitude: 18.33,
    longitude: 64.79,
  });
  expect(body.fields).toEqual({
    longitude: 'The Virgin Islands lie near -64.8, with a minus sign',
  });
});

test('a pin is taken as a link, and again as the API gives it', async () => {
  const params = { id: (await stack.newSubscription()).id };
  const { version } = await admin.call(getServiceAddress, { params });
  const saved = await admin.call(updateServiceAddress, {
    params,
    body: { version, pin: 'https://www.google.com/maps/@18.348,-64.714,17z' },
  });
  expect(saved.pin).toEqual({ latitude: 18.348, longitude: -64.714 });
  expect(await admin.call(updateServiceAddress, { params, body: saved })).toEqual(saved);
});

test('of five edits begun from the same version, one is saved', async () => {
  const { id } = await stack.newSubscription();
  const { version } = await admin.call(getServiceAddress, { params: { id } });
  const answers = await Promise.all(
    [1, 2, 3, 4, 5].map((n) =>
      admin.patch(`/api/subscriptions/${id}/address`, { version, villaName: `Villa ${n}` }),
    ),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409, 409]);
  expect(await admin.call(getServiceAddress, { params: { id } })).toEqual(
    answers.find(({ status }) => status === 200)?.body,
  );
});

test('a gate code reaches no mail, feed, log or history, even when written into a request', async () => {
  const customer = await stack.newCustomer();
  const gateCode = unique('gate');
  const { version } = await admin.call(getServiceAddress, {
    params: { id: customer.subscription.id },
  });
  await customer.call(updateAccessNotes, { body: { version, gateCode } });
  const { id } = await customer.call(makeRequest, {
    body: { kind: 'bulk', details: `A fridge, use ${gateCode}` },
  });
  await admin.call(answerRequest, {
    params: { id },
    body: {
      version: 1,
      date: truckDay(await stack.today(), 9),
      priceCents: 0,
      reply: `We will use ${gateCode}`,
    },
  });
  const { calendarUrl } = await customer.call(getReminderSettings);

  const places = {
    'We will use': JSON.stringify(await stack.inbox()),
    'Bulk pickup': await (await fetch(calendarUrl)).text(),
    gate_code: JSON.stringify(
      await stack.sql('select changes from history where subscription_id = $1', [
        customer.subscription.id,
      ]),
    ),
    '/api/customer/address': await stack.functionLog(),
  };
  for (const [proof, text] of Object.entries(places)) {
    expect(text).toContain(proof);
    expect(text).not.toContain(gateCode);
  }
});
