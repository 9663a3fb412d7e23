import { DONE } from '../../contract/fields.ts';
import {
  changePassword,
  customerLogin,
  getOwnStaff,
  logout,
  refreshSession,
  staffLogin,
} from '../../contract/sessions/sessions.ts';
import { handle } from '../../platform/http/handle.ts';
import { signInByCode, signInByLink } from './customer-sign-in.ts';
import { requestSignInMail } from './request-sign-in.ts';
import { changeOwnPassword, signInStaff } from './staff-sign-in.ts';
import { refreshTokens } from './tokens.ts';

export const sessionEndpoints = [
  handle(customerLogin, async ({ body }, context) => {
    switch (body.step) {
      case 'request':
        await requestSignInMail(context, body.email);
        return { message: 'If that address has a subscription, a sign-in email is on its way.' };
      case 'code':
        return signInByCode(context, body.email, body.code);
      case 'link':
        return signInByLink(context, body.tokenHash);
    }
  }),

  handle(staffLogin, ({ body }, context) => signInStaff(context, body.username, body.password)),

  handle(getOwnStaff, (_, { db }) => db.call('get_own_staff', {}, getOwnStaff.response)),

  handle(changePassword, async ({ body }, context) => {
    await changeOwnPassword(context, body.currentPassword, body.newPassword);
    return DONE;
  }),

  handle(refreshSession, ({ body }, context) => refreshTokens(context, body.refreshToken)),

  handle(logout, async (_, { auth, token }) => {
    const { error } = await auth().admin.signOut(token, 'local');
    if (error) throw error;
    return DONE;
  }),
];
