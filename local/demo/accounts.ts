import type { z } from 'zod';
import {
  getAccount,
  updateAccount,
  type accountForm,
} from '../../supabase/functions/_shared/contract/accounts/accounts.ts';
import { listPlans } from '../../supabase/functions/_shared/contract/plans/plans.ts';
import { listAreas } from '../../supabase/functions/_shared/contract/settings/areas.ts';
import { addSubscription } from '../../supabase/functions/_shared/contract/subscriptions/customers.ts';
import { islandDate } from '../../supabase/functions/_shared/domain/island-date.ts';
import type { Demo } from './demo.ts';

interface SampleAccount {
  daysAgo: number;
  firstName: string;
  /** Without one, statements go on paper. */
  email?: string;
  terms: Partial<z.input<typeof accountForm>>;
  properties: [address: string, area: string, plan: string][];
}

const box = (number: number): string => `PO Box ${number}\nSt. John, VI 00831`;

/** Those whom the office entered. They join on days when a household does. */
export const officeAccounts: SampleAccount[] = [
  {
    // Never pays, so that the aging report has an old debt.
    daysAgo: 95,
    firstName: 'Dexter',
    email: 'dexter.sample@example.com',
    terms: {},
    properties: [['8-2 Contant', 'Cruz Bay', 'basic']],
  },
  {
    daysAgo: 88,
    firstName: 'Lorna',
    email: 'lorna.sample@example.com',
    terms: {
      name: 'Sample Villa Management',
      mailingAddress: box(410),
      delivery: 'both',
      poNumber: 'PO-2210',
      dueDays: 15,
    },
    properties: [
      ['301 Chocolate Hole', 'South Shore', 'premium'],
      ['17 Rendezvous', 'South Shore', 'premium'],
      ['4-6 Catherineberg', 'North Shore', 'standard'],
    ],
  },
  {
    daysAgo: 70,
    firstName: 'Hyacinth',
    terms: { mailingAddress: box(77) },
    properties: [['22-C Enighed', 'Cruz Bay', 'basic']],
  },
  {
    daysAgo: 62,
    firstName: 'Preston',
    email: 'preston.sample@example.com',
    terms: { cycleMonths: 12, delivery: 'paper', mailingAddress: box(1502) },
    properties: [['6-12 Emmaus', 'Coral Bay', 'standard']],
  },
];

export async function enterAccount(demo: Demo, sample: SampleAccount): Promise<void> {
  const { daysAgo, firstName, email, terms, properties } = sample;
  const [areas, plans] = [await demo.call(listAreas), await demo.call(listPlans)];
  let id: string | undefined;
  for (const [address, area, plan] of properties) {
    const added = await demo.call(addSubscription, {
      body: {
        firstName,
        lastName: 'Sample',
        email,
        phone: `340-555-01${daysAgo + 1}`,
        accountId: id,
        address,
        areaId: areas.find(({ name }) => name === area)?.id,
        planIds: [plans.find(({ key }) => key === plan)?.id],
        startDate: islandDate(demo.now()),
      },
    });
    id = added.accountId;
  }
  const { version } = await demo.call(getAccount, { params: { id } });
  await demo.call(updateAccount, { params: { id }, body: { ...terms, version } });
}
