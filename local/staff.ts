import type { StaffUser } from '../supabase/functions/_shared/contract/sessions/sessions.ts';
import { createStaff, type NewStaff } from '../supabase/functions/_shared/modules/staff/index.ts';
import { createAuth } from '../supabase/functions/_shared/platform/auth.ts';
import type { Database } from '../supabase/functions/_shared/platform/database.ts';

export const FIRST_ADMIN: NewStaff = {
  username: 'admin',
  name: 'Admin',
  email: 'admin@example.com',
  role: 'admin',
};

export interface SupabaseAccess {
  supabaseUrl: string;
  publishableKey: string;
  secretKey: string;
}

/** The functions' own client will not start without a WebSocket, which Node 20 lacks. */
function systemCaller({ supabaseUrl, secretKey }: SupabaseAccess): Pick<Database, 'call'> {
  return {
    async call(name, args, result) {
      const response = await fetch(`${supabaseUrl}/rest/v1/rpc/${name}`, {
        method: 'POST',
        headers: { apikey: secretKey, 'Content-Type': 'application/json' },
        body: JSON.stringify(args),
      });
      if (!response.ok) throw new Error(`${name} failed: ${await response.text()}`);
      return result.parse(await response.json());
    },
  };
}

/** Adds a staff member the way the product does, but with a password and without an invitation. */
export function addStaff(
  access: SupabaseAccess,
  staff: NewStaff,
  password: string,
): Promise<StaffUser> {
  const auth = createAuth({ url: access.supabaseUrl, secretKey: access.secretKey });
  return createStaff({ auth, system: systemCaller(access) }, staff, password);
}
