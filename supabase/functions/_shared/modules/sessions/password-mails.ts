import { z } from 'zod';
import { defineMail } from '../messages/index.ts';

export const INVITATION_DAYS = 3;
export const RESET_MINUTES = 60;

export const passwordLink = z.object({ token: z.string(), name: z.string(), username: z.string() });

const linkUrl = (siteUrl: string, token: string): string =>
  `${siteUrl}/admin/reset-password#token=${token}`;

export const staffInvitationMail = defineMail({
  kind: 'staff-invitation',
  payload: passwordLink,
  compose: ({ token, name, username }, { business, siteUrl }) => ({
    subject: `Your account at ${business.businessName}`,
    heading: `Welcome, ${name}`,
    blocks: [
      'The office has made you an account. Choose a password to start.',
      { facts: [['Username', username]] },
      { button: 'Choose a password', url: linkUrl(siteUrl, token) },
      { smallPrint: `The link works once, for ${INVITATION_DAYS} days.` },
    ],
  }),
});

export const passwordResetMail = defineMail({
  kind: 'password-reset',
  payload: passwordLink,
  compose: ({ token, username }, { business, siteUrl }) => ({
    subject: `Reset your password at ${business.businessName}`,
    heading: 'Choose a new password',
    blocks: [
      { facts: [['Username', username]] },
      { button: 'Choose a new password', url: linkUrl(siteUrl, token) },
      {
        smallPrint: `The link works once, for ${RESET_MINUTES} minutes. If you did not ask for it, ignore this email: your password stays as it is.`,
      },
    ],
  }),
});
