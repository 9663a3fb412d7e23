import { sendInquiry } from '../../supabase/functions/_shared/contract/requests/inquiries.ts';
import {
  answerRequest,
  recordRequest,
  type OfficeRequest,
  type RequestForm,
} from '../../supabase/functions/_shared/contract/requests/requests.ts';
import {
  addDays,
  islandDate,
  weekday,
} from '../../supabase/functions/_shared/domain/island-date.ts';
import { sampleSubscriptionId } from './addresses.ts';
import type { Demo } from './demo.ts';

export async function sampleRequests(demo: Demo): Promise<void> {
  const today = islandDate(demo.now());
  const comingWednesday = addDays(today, 7 - ((weekday(today) + 4) % 7));
  const ask = async (address: string, form: RequestForm): Promise<OfficeRequest> =>
    demo.call(recordRequest, {
      body: { ...form, subscriptionId: await sampleSubscriptionId(demo, address) },
    });
  const answer = ({ id, version }: OfficeRequest, terms: object): Promise<unknown> =>
    demo.call(answerRequest, {
      params: { id },
      body: { version, date: comingWednesday, ...terms },
    });

  await answer(
    await ask('28-17 Calabash Boom', {
      kind: 'bulk',
      details: 'An old refrigerator and two deck chairs.',
    }),
    {
      priceCents: 8500,
      reply: 'Please tape the door shut and leave it by the drive.',
    },
  );
  await answer(
    await ask('212 Chocolate Hole', {
      kind: 'extra',
      details: 'About ten bags after a wedding party.',
    }),
    {
      priceCents: 3000,
      isAgreed: true,
    },
  );
  await ask('41 Fish Bay', {
    kind: 'missed',
    date: addDays(today, -1),
    details: 'The bins were out and are still full.',
  });
  await demo.call(sendInquiry, {
    body: {
      name: 'Lucia Sample',
      company: 'Sample Beach Grill',
      email: 'lucia.sample@example.com',
      phone: '340-555-0177',
      details: 'We open in Cruz Bay next month and expect six bins a day, plus cardboard.',
    },
  });
}
