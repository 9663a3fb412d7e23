import { staffMember, type StaffMember } from '../../contract/staff/staff.ts';
import type { Auth } from '../../platform/auth.ts';
import { onDuplicate, type Database } from '../../platform/database.ts';

export type NewStaff = Pick<StaffMember, 'username' | 'name' | 'role'> & { email?: string | null };

/**
 * The Auth user gets a random address that takes no mail, so nobody can sign in as staff by a
 * mailed link.
 */
export async function createStaff(
  { auth, system }: { auth: Auth; system: Pick<Database, 'call'> },
  staff: NewStaff,
  password?: string,
): Promise<StaffMember> {
  const { data, error } = await auth.admin.createUser({
    email: `${crypto.randomUUID()}@staff.invalid`,
    email_confirm: true,
    password,
  });
  if (error) throw error;
  return system
    .call(
      'add_staff',
      { p_id: data.user.id, p_fields: staff, p_has_password: Boolean(password) },
      staffMember,
    )
    .catch(async (failure: unknown) => {
      await auth.admin.deleteUser(data.user.id);
      return onDuplicate('staff_username_key', 'username', 'That username is taken.')(failure);
    });
}
