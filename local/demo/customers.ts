import { listAreas } from '../../supabase/functions/_shared/contract/settings/areas.ts';
import { updateStatus } from '../../supabase/functions/_shared/contract/billing/billing.ts';
import { createCheckout } from '../../supabase/functions/_shared/contract/billing/checkout.ts';
import {
  addDays,
  dayOfMonth,
  islandDate,
} from '../../supabase/functions/_shared/domain/island-date.ts';
import { enterAccount, officeAccounts } from './accounts.ts';
import { depositChecks } from './books.ts';
import type { Demo } from './demo.ts';
import { households, type Household } from './households.ts';

export const SAMPLE_CUSTOMER = 'marva.sample@example.com';

async function subscribe(demo: Demo, household: Household, areaId?: string): Promise<void> {
  const { firstName, address, plan, instructions } = household;
  const mailbox = firstName.normalize('NFD').replace(/\W/g, '').toLowerCase();
  const { checkoutUrl } = await demo.call(createCheckout, {
    body: {
      firstName,
      lastName: 'Sample',
      email: `${mailbox}.sample@example.com`,
      phone: `340-555-01${household.daysAgo}`,
      address,
      areaId,
      plans: [plan],
      startDate: islandDate(demo.now()),
      instructions,
      agreeToTerms: true,
    },
  });
  if (household.pays === 'card' && demo.takesCards) return demo.pay(checkoutUrl);
  const [signup] = await demo.sql('select id from public.subscriptions where address = $1', [
    address,
  ]);
  await demo.call(updateStatus, { params: { id: signup?.id }, body: { status: 'active' } });
}

export async function sampleCustomers(demo: Demo): Promise<void> {
  const areas = await demo.call(listAreas);
  const today = islandDate(demo.now());
  const longest = Math.max(...households.map(({ daysAgo }) => daysAgo));
  for (let days = longest; days >= 0; days -= 1) {
    const joining = households.filter(({ daysAgo }) => daysAgo === days);
    const isBillingDay = dayOfMonth(addDays(today, -days)) === 1;
    if (joining.length === 0 && !isBillingDay) continue;
    await demo.daysAgo(days, async () => {
      if (isBillingDay) await demo.runJobs();
      for (const household of joining) {
        await subscribe(demo, household, areas.find(({ name }) => name === household.area)?.id);
      }
      for (const account of officeAccounts.filter(({ daysAgo }) => daysAgo === days)) {
        await enterAccount(demo, account);
      }
      await depositChecks(demo);
    });
  }
  demo.announce(
    'Customer',
    `/customer/login  ${SAMPLE_CUSTOMER} (a sample; the link is in the inbox)`,
  );
}
