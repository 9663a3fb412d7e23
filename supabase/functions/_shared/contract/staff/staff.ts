import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import { blankable, byId, done, email, flag, oneOf, text } from '../fields.ts';
import { STAFF_ROLES, staffUser } from '../sessions/sessions.ts';

export const staffMember = staffUser.extend({
  /** False until the invitation is accepted. */
  hasPassword: z.boolean(),
  /** The last link that was mailed to them was refused, or bounced. */
  hasInvitationFailed: z.boolean().nullish(),
  isDisabled: z.boolean(),
});
export type StaffMember = z.infer<typeof staffMember>;

export const staffForm = z.object({
  name: text({ max: 100 }),
  username: text({ min: 2, max: 40 })
    .toLowerCase()
    .regex(/^[a-z\d][a-z\d._-]*$/, 'Use letters, digits, dots and dashes, with no space'),
  /** A driver may have none, and then signs in with a code. */
  email: blankable(email),
  role: oneOf(STAFF_ROLES),
});

const invitation = {
  /** Why the provider has not taken the invitation, or null once it has. */
  mailError: z.string().nullable(),
};

export const listStaff = defineEndpoint({
  method: 'GET',
  path: '/api/admin/staff',
  access: 'staff',
  summary: 'The office and the drivers, disabled ones last',
  response: z.array(staffMember),
});

export const inviteStaff = defineEndpoint({
  method: 'POST',
  path: '/api/admin/staff',
  access: 'staff',
  summary: 'Add a staff member, and mail them a link to choose a password',
  body: staffForm,
  response: staffMember.extend(invitation),
  status: 201,
});

export const updateStaff = defineEndpoint({
  method: 'PATCH',
  path: '/api/admin/staff/:id',
  access: 'staff',
  summary: 'Edit, disable or enable a staff member. Disabling ends their sessions at once',
  params: byId,
  body: staffForm.omit({ username: true }).extend({ isDisabled: flag }).partial(),
  response: staffMember,
});

export const resendStaffInvitation = defineEndpoint({
  method: 'POST',
  path: '/api/admin/staff/:id/invitation',
  access: 'staff',
  summary: 'Mail a staff member a new link to choose a password',
  params: byId,
  response: done.extend(invitation),
});
