import { listAreas } from '../../supabase/functions/_shared/contract/settings/areas.ts';
import {
  listRouteStops,
  orderRouteStops,
  updateRoute,
} from '../../supabase/functions/_shared/contract/routes/routes.ts';
import { updateSettings } from '../../supabase/functions/_shared/contract/settings/settings.ts';
import type { Demo } from './demo.ts';

/** Between them, the first driver's areas have pickups on every working day. */
const FIRST_DRIVERS_AREAS = ['Cruz Bay', 'Mid-island', 'Coral Bay'];

/** Before any customer, so that their past pickups had a driver too. */
export async function sampleRoutes(demo: Demo): Promise<void> {
  const hire = (username: string, name: string): ReturnType<Demo['addStaff']> =>
    demo.addStaff({ username, name, role: 'driver', email: `${username}.sample@example.com` });
  const first = await hire('driver', 'Kareem Sample');
  const second = await hire('driver2', 'Shanice Sample');

  for (const { id, name } of await demo.call(listAreas)) {
    const driver = FIRST_DRIVERS_AREAS.includes(name) ? first : second;
    await demo.call(updateRoute, { params: { id }, body: { driverId: driver.id } });
  }
  demo.announce('Driver', `/driver  username driver, password ${first.password}`);
}

/** Scattered around each area's middle, but for a few that are left to be placed. */
const PIN_SAMPLES = `
  update public.service_addresses d
  set
    latitude = a.latitude + (abs(hashtext(s.address)) % 41 - 20) / 10000.0,
    longitude = a.longitude + (abs(hashtext(reverse(s.address))) % 61 - 20) / 10000.0
  from public.subscriptions s join public.service_areas a on a.id = s.area_id
  where s.id = d.subscription_id and d.latitude is null and a.latitude is not null and hashtext(s.address) % 8 <> 0`;

/** Estate by estate, as an office would. */
export async function sampleStopOrder(demo: Demo): Promise<void> {
  await demo.sql(PIN_SAMPLES);
  await demo.call(updateSettings, { body: { extraBagCents: 500 } });
  const estateOf = ({ address }: { address: string }): string => address.replace(/^\S+ /, '');
  for (const { id } of await demo.call(listAreas)) {
    const stops = await demo.call(listRouteStops, { params: { id } });
    const subscriptionIds = stops
      .sort((a, b) => estateOf(a).localeCompare(estateOf(b)))
      .map(({ subscriptionId }) => subscriptionId);
    await demo.call(orderRouteStops, { params: { id }, body: { subscriptionIds } });
  }
}
