import { passwordResetMail, staffInvitationMail } from './mails.ts';

export { createStaff, type NewStaff } from './create-staff.ts';
export { staffEndpoints as endpoints } from './endpoints.ts';

export const mails = [passwordResetMail, staffInvitationMail];
