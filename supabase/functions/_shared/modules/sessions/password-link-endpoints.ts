import { choosePassword, forgotPassword } from '../../contract/sessions/password-links.ts';
import { handle } from '../../platform/http/handle.ts';
import { requestReset, spendPasswordLink } from './password-links.ts';

export const passwordLinkEndpoints = [
  handle(forgotPassword, async ({ body }, context) => {
    await requestReset(context, body.username);
    return { message: 'If that account exists, a reset link is on its way to its email address.' };
  }),

  handle(choosePassword, ({ body }, context) =>
    spendPasswordLink(context, body.token, body.newPassword),
  ),
];
