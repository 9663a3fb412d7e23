import { z } from 'zod';
import { defineMail } from '../messages/index.ts';

export const portalInvitationMail = defineMail({
  kind: 'portal-invitation',
  payload: z.object({ firstName: z.string() }),
  compose: ({ firstName }, { business, siteUrl }) => ({
    subject: `Your ${business.businessName} account is online`,
    heading: `Hello, ${firstName}`,
    blocks: [
      'Your service stays as it is. You can now see your pickup days and invoices online, tell us about a gate code or a trip away, and choose how you pay.',
      { button: 'Open your account', url: `${siteUrl}/customer/login` },
      'There is no password. Enter this email address, and we will send you a link to sign in.',
    ],
  }),
});
