import { listAreas } from '../../supabase/functions/_shared/contract/settings/areas.ts';
import {
  listRouteStops,
  orderRouteStops,
  updateRoute,
} from '../../supabase/functions/_shared/contract/routes/routes.ts';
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

/** Estate by estate, as an office would. */
export async function sampleStopOrder(demo: Demo): Promise<void> {
  const estateOf = ({ address }: { address: string }): string => address.replace(/^\S+ /, '');
  for (const { id } of await demo.call(listAreas)) {
    const stops = await demo.call(listRouteStops, { params: { id } });
    const subscriptionIds = stops
      .sort((a, b) => estateOf(a).localeCompare(estateOf(b)))
      .map(({ subscriptionId }) => subscriptionId);
    await demo.call(orderRouteStops, { params: { id }, body: { subscriptionIds } });
  }
}
