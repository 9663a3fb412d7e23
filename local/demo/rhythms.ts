import { addCalendar } from '../../supabase/functions/_shared/contract/calendars/calendars.ts';
import { createPlan } from '../../supabase/functions/_shared/contract/plans/plans.ts';
import { listAreas } from '../../supabase/functions/_shared/contract/settings/areas.ts';
import { addSubscription } from '../../supabase/functions/_shared/contract/subscriptions/customers.ts';
import { addDays, islandDate } from '../../supabase/functions/_shared/domain/island-date.ts';
import { rentalCalendar, type SampleStay } from '../rental-calendar.ts';
import { sampleSubscriptionId } from './addresses.ts';
import type { Demo } from './demo.ts';

/** The plans are the office's only, so the home page shows the three that a new business has. */
const PLANS = [
  {
    plan: {
      name: 'Every Other Week',
      price: '28',
      everyWeeks: 2,
      features: ['One pickup every 2 weeks'],
    },
    customer: { firstName: 'Leona', email: 'leona.sample@example.com', address: '16-2 Emmaus' },
  },
  {
    plan: {
      name: 'On Call',
      price: '0',
      pickupsPerWeek: 0,
      pickupPrice: '20',
      features: ['We come when you call'],
    },
    customer: { firstName: 'Otis', email: 'otis.sample@example.com', address: '4-8 Concordia' },
  },
];

/** Arrival and checkout, in days from today. */
const STAYS = [
  [-4, 2],
  [3, 10],
  [17, 22],
  [22, 29],
  [40, 47],
] as const;

/** A customer every other week, one on call, and a villa with a rental calendar. */
export async function sampleRhythms(demo: Demo): Promise<void> {
  const inDays = (days: number): string => addDays(islandDate(demo.now()), days);
  const areaId = (await demo.call(listAreas)).find(({ name }) => name === 'Coral Bay')?.id;
  for (const { plan, customer } of PLANS) {
    const { id } = await demo.call(createPlan, { body: { ...plan, isOfficeOnly: true } });
    await demo.call(addSubscription, {
      body: {
        ...customer,
        lastName: 'Sample',
        areaId,
        planIds: [id],
        startDate: inDays(-56),
        billFromNextMonth: true,
      },
    });
  }

  const stays = STAYS.map(([from, to]): SampleStay => [inDays(from), inDays(to)]);
  const calendar = rentalCalendar([...stays, [inDays(10), inDays(15), 'Airbnb (Not available)']]);
  await demo.call(addCalendar, {
    params: { id: await sampleSubscriptionId(demo, '28-17 Calabash Boom') },
    body: { url: await demo.publishCalendar('sample-villa', calendar), priceCents: 2500 },
  });
}
