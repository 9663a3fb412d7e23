import { driverLinkEndpoints } from './driver-links.ts';
import { sessionEndpoints } from './endpoints.ts';
import { signInMail } from './mails.ts';
import { passwordLinkEndpoints } from './password-link-endpoints.ts';
import { passwordResetMail, staffInvitationMail } from './password-mails.ts';

export { mailInvitation } from './password-links.ts';

export const endpoints = [...sessionEndpoints, ...passwordLinkEndpoints, ...driverLinkEndpoints];
export const mails = [signInMail, passwordResetMail, staffInvitationMail];
