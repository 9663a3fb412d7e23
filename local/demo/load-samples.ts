import { staffLogin } from '../../supabase/functions/_shared/contract/sessions/sessions.ts';
import type { Line } from '../banner.ts';
import { callAs, type Caller } from '../call-api.ts';
import { generatePassword } from '../data-folder.ts';
import { addStaff, FIRST_ADMIN } from '../staff.ts';
import type { Backend } from '../start-backend.ts';
import { newTestAddress } from '../test-address.ts';
import { payCheckout, signInByMail } from '../visits.ts';
import { allSamples } from './all-samples.ts';
import type { Demo } from './demo.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

/** Fills a new stack with sample data, and gives what the samples announced. */
export async function loadSamples(
  { database, clock, scheduler, providers, access, publishCalendar }: Backend,
  siteUrl: string,
  adminPassword: string,
): Promise<Line[]> {
  const lines: Line[] = [];
  const caller = (token?: string): Caller => ({ siteUrl, token, address: newTestAddress() });
  const logIn = async (username: string, password: string): Promise<string> =>
    (await callAs(caller(), staffLogin, { body: { username, password } })).sessionToken;
  const adminToken = await logIn(FIRST_ADMIN.username, adminPassword);

  const demo: Demo = {
    call: (endpoint, parts, token) =>
      callAs(
        caller(endpoint.access === 'visitor' ? token : (token ?? adminToken)),
        endpoint,
        parts,
      ),
    sql: database.query,
    takesCards: providers.stripe !== undefined,
    async pay(checkoutUrl, card) {
      const { status } = await payCheckout(caller(), checkoutUrl, card);
      if (status >= 400) throw new Error(`A sample's payment was answered with ${status}.`);
      await providers.stripe?.catchUp();
    },
    signIn: async (email) => (await signInByMail(caller(), email)).sessionToken,
    async addStaff(staff) {
      const password = generatePassword();
      const { id } = await addStaff(access, staff, password);
      return { id, password, token: await logIn(staff.username, password) };
    },
    publishCalendar,
    now: clock.now,
    daysAgo: (days, work) => clock.shifted(-days * DAY_MS, work),
    runJobs: scheduler.tick,
    announce: (label, text) => void lines.push([label, text]),
  };
  for (const sample of allSamples) await sample(demo);
  await scheduler.tick();
  return lines;
}
