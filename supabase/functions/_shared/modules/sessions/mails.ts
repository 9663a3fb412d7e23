import { z } from 'zod';
import { isoDate } from '../../contract/fields.ts';
import { formatDate } from '../../domain/format-date.ts';
import { defineMail } from '../messages/index.ts';

export const LINK_MINUTES = 15;

/** Only its day, since its words may be a stranger's. */
export const signupToConfirm = { signedUpOn: isoDate.optional() };

export const signInMail = defineMail({
  kind: 'sign-in',
  payload: z.object({ tokenHash: z.string(), code: z.string(), ...signupToConfirm }),
  compose: ({ tokenHash, code, signedUpOn }, { business, siteUrl }) => ({
    subject: `Sign in to ${business.businessName}`,
    heading: 'Your sign-in link',
    blocks: [
      // In the fragment the token reaches no server's log, and a scanner that opens it spends nothing.
      { button: 'Sign in', url: `${siteUrl}/customer/login#token_hash=${tokenHash}` },
      'Or type this code on the sign-in page:',
      { code },
      ...(signedUpOn
        ? [
            `Signing in confirms the signup made with this email address on ${formatDate(signedUpOn)}.`,
          ]
        : []),
      {
        smallPrint: `Either works once, for ${LINK_MINUTES} minutes. If you did not ask for this email, you can ignore it.`,
      },
    ],
  }),
});
