import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import { text } from '../fields.ts';
import { newPassword } from './password.ts';
import { staffLogin, tokenHash } from './sessions.ts';

export const forgotPasswordForm = z.object({ username: text({ max: 254 }).toLowerCase() });

export const forgotPassword = defineEndpoint({
  method: 'POST',
  path: '/api/admin/forgot-password',
  access: 'visitor',
  summary: 'Ask for a reset link, by username or e-mail. The answer is the same for a stranger',
  body: forgotPasswordForm,
  response: z.object({ message: z.string() }),
  status: 202,
});

export const choosePassword = defineEndpoint({
  method: 'POST',
  path: '/api/admin/reset-password',
  access: 'visitor',
  summary: 'Spend an invitation or reset link: set the password, end other sessions and sign in',
  body: z.object({ token: tokenHash, newPassword }),
  response: staffLogin.response,
});
