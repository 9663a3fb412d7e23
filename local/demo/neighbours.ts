import { getAreaMap } from '../../supabase/functions/_shared/contract/settings/areas.ts';
import { importCustomers } from '../../supabase/functions/_shared/contract/imports/import.ts';
import { addDays, islandDate } from '../../supabase/functions/_shared/domain/island-date.ts';
import type { Demo } from './demo.ts';

const FIRST_NAMES = `Alecia Basil Celeste Dwight Esther Felix Gloria Hector Ivy Jerome Keisha Lionel
  Maritza Noel Opal Percy Quincy Rosa Selwyn Thelma Ulric Verna Wesley Ximena Yolanda Zeke Althea Boyd
  Corinne Delroy Eunice Franklin Gwen Horace Inez Junior Karen Lucien Monique Nigel Oriel Pearl`.split(
  /\s+/,
);
const PLANS = ['Standard', 'Premium', 'Basic', 'Standard', 'Premium'];
const BINS = ['By the gate', 'At the foot of the drive', 'Left of the carport', 'Under the steps'];
const AREAS = [
  'Cruz Bay',
  'Coral Bay',
  'Mid-island',
  'Cruz Bay',
  'South Shore',
  'Coral Bay',
  'North Shore',
];

/** Enough customers to fill the routes, imported as an owner's list would be, a week ago. */
export async function sampleNeighbours(demo: Demo): Promise<void> {
  const areas = await demo.call(getAreaMap);
  const startDate = addDays(islandDate(demo.now()), -200);
  const rows = FIRST_NAMES.map((firstName, n) => {
    const area = AREAS[n % AREAS.length];
    const estates = areas.find(({ name }) => name === area)?.estates ?? [];
    const address = `${((n * 7) % 40) + 1}-${n + 1} ${estates[n % estates.length] ?? ''}`;
    const email = `${firstName.toLowerCase()}.sample@example.com`;
    const plan = PLANS[n % PLANS.length];
    return [firstName, 'Sample', email, `340-555-01${n + 30}`, address, area, plan, startDate];
  });
  const header = [
    'First name',
    'Last name',
    'Email',
    'Phone',
    'Address',
    'Area',
    'Plan',
    'Start date',
  ];
  const file = [header, ...rows].map((row) => row.join(',')).join('\n');
  await demo.call(importCustomers, { query: {}, body: new Blob([file]) });

  // The pins are scattered about the middle of each area.
  await demo.sql(
    `update public.service_addresses d
     set bin_location = ($1::text[])[1 + n % 4], gate_code = case when n % 3 = 0 then n * 131 % 9000 + 1000 end,
       latitude = round((a.latitude + (n % 7 - 3) / 2000.0)::numeric, 4),
       longitude = round((a.longitude + (n % 5 - 2) / 2000.0)::numeric, 4)
     from public.subscriptions s
     join public.service_areas a on a.id = s.area_id, lateral (select right(s.phone, 3)::int) as sample (n)
     where s.id = d.subscription_id and s.source = 'import'`,
    [BINS],
  );
  // A few have Sunday among their own days, so that the driver has stops whenever the stack starts.
  await demo.sql(
    `update public.route_stops set own_days = '{2,5,7}' where subscription_id in (
       select s.id from public.subscriptions s join public.service_areas a on a.id = s.area_id
       where s.source = 'import' and a.name = 'Cruz Bay' order by s.first_name limit 4
     )`,
  );
  // Importing with the clock set back would also bill them, whenever the week holds a 1st.
  await demo.sql(
    `with imported as (select id from public.subscriptions where source = 'import'),
     periods as (
       update public.route_periods set starts_on = starts_on - 7
       where ends_on is null and subscription_id in (table imported)
     )
     update public.route_stops set stored_through = stored_through - 7
     where subscription_id in (table imported)`,
  );
}
