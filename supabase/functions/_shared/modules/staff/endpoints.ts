import { DONE } from '../../contract/fields.ts';
import {
  inviteStaff,
  listStaff,
  resendStaffInvitation,
  staffMember,
  updateStaff,
} from '../../contract/staff/staff.ts';
import { handle } from '../../platform/http/handle.ts';
import { mailInvitation } from '../sessions/index.ts';
import { createStaff } from './create-staff.ts';

export const staffEndpoints = [
  handle(listStaff, (_, { db }) => db.call('list_staff', {}, listStaff.response)),

  handle(inviteStaff, async ({ body }, context) => {
    const member = await createStaff({ auth: context.auth(), system: context.system }, body);
    return { ...member, mailError: member.email ? await mailInvitation(context, member.id) : null };
  }),

  handle(updateStaff, ({ params, body }, { db }) =>
    db.call('update_staff', { p_id: params.id, p_changes: body }, staffMember),
  ),

  handle(resendStaffInvitation, async ({ params }, context) => {
    return { ...DONE, mailError: await mailInvitation(context, params.id) };
  }),
];
