import { z } from 'zod';
import { defineMail } from '../messages/index.ts';

/** Auth's `otp_expiry` in config.toml. */
export const LINK_MINUTES = 15;

export const signInMail = defineMail({
  kind: 'sign-in',
  payload: z.object({ tokenHash: z.string(), code: z.string() }),
  compose: ({ tokenHash, code }, { business, siteUrl }) => ({
    subject: `Sign in to ${business.businessName}`,
    heading: 'Your sign-in link',
    blocks: [
      // In the fragment the token reaches no server's log, and a scanner that opens it spends nothing.
      { button: 'Sign in', url: `${siteUrl}/customer/login#token_hash=${tokenHash}` },
      'Or type this code on the sign-in page:',
      { code },
      {
        smallPrint: `Either works once, for ${LINK_MINUTES} minutes. If you did not ask for this email, you can ignore it.`,
      },
    ],
  }),
});
