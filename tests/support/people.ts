import { addStaff } from '../../local/staff.ts';
import { signInByMail } from '../../local/visits.ts';
import { staffLogin } from '../../supabase/functions/_shared/contract/sessions/sessions.ts';
import { apiClient } from './api-client.ts';
import type { Controls } from './controls.ts';
import { ADMIN_PASSWORD } from './stack-process.ts';
import { unique } from './unique.ts';

/** Each call gives an API client with a network address, and a session, of its own. */
export function peopleOf(stack: Controls) {
  const visitor = (token?: string) => apiClient(stack.siteUrl, token);

  async function logIn(username: string, password: string) {
    const session = await visitor().call(staffLogin, { body: { username, password } });
    return { ...visitor(session.sessionToken), ...session, password };
  }

  return {
    visitor,
    logIn,
    /** The first admin, whom other tests use too: to change a password, take `newStaff`. */
    admin: () => logIn('admin', ADMIN_PASSWORD),

    async newStaff(role: 'admin' | 'clerk' | 'bookkeeper' | 'driver', name = `Test ${role}`) {
      const username = unique(role);
      const staff = { username, name, role, email: `${username}@example.com` };
      await addStaff(stack, staff, ADMIN_PASSWORD);
      return logIn(username, ADMIN_PASSWORD);
    },

    /** By the mailed link, of which an address gets five an hour. */
    async signIn(email: string) {
      const session = await signInByMail(visitor(), email);
      return { ...visitor(session.sessionToken), ...session };
    },
  };
}

export type People = ReturnType<typeof peopleOf>;
export type SignedInStaff = Awaited<ReturnType<People['logIn']>>;
export type SignedInCustomer = Awaited<ReturnType<People['signIn']>>;
