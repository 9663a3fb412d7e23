import { z } from 'zod';
import { PERMISSIONS } from '../permissions.ts';
import { defineEndpoint } from '../endpoint.ts';
import { done, emailField, id, instant, text } from '../fields.ts';
import { newPassword, typedPassword } from './password.ts';

export const tokens = z.object({ sessionToken: z.string(), refreshToken: z.string() });
export type Tokens = z.infer<typeof tokens>;

export const customer = z.object({
  id,
  email: z.string(),
  firstName: z.string(),
  lastName: z.string(),
});
export type Customer = z.infer<typeof customer>;

export const STAFF_ROLES = ['admin', 'clerk', 'bookkeeper', 'driver'] as const;

export const staffUser = z.object({
  id,
  username: z.string(),
  name: z.string(),
  /** Blank for a driver who has none. */
  email: z.string(),
  role: z.enum(STAFF_ROLES),
  /** A session that a browser kept from release 0.1.0 lists none. */
  permissions: z.array(z.enum(PERMISSIONS)).default([]),
  passwordChangedAt: instant,
});
export type StaffUser = z.infer<typeof staffUser>;

export const loginEmail = emailField('Please enter a valid email address');

export const loginCode = text({ max: 40 })
  .overwrite((code) => code.replace(/[\s-]/g, ''))
  .regex(/^\d{10}$/, 'Enter the 10-digit code from the email');

export const tokenHash = text({ max: 200 }).regex(/^[\w-]+$/, 'This link is not complete');

const linkRequested = z.object({ message: z.string() });

export const customerLogin = defineEndpoint({
  method: 'POST',
  path: '/api/customer/login',
  access: 'visitor',
  summary: 'Ask for a sign-in mail with `email`; sign in with `email` and `code`, or `tokenHash`',
  body: z
    .object({ email: loginEmail, code: loginCode, tokenHash })
    .partial()
    .transform(({ email, code, tokenHash }, context) => {
      if (tokenHash !== undefined) return { step: 'link', tokenHash } as const;
      if (email === undefined) {
        const message = 'Please enter a valid email address';
        context.addIssue({ code: 'custom', path: ['email'], message });
        return z.NEVER;
      }
      return code === undefined
        ? ({ step: 'request', email } as const)
        : ({ step: 'code', email, code } as const);
    }),
  response: z.union([tokens.extend({ customer }), linkRequested]),
  accepted: linkRequested,
});

export const staffLoginForm = z.object({
  username: text({ max: 254 }).toLowerCase(),
  password: typedPassword(),
});

export const staffLogin = defineEndpoint({
  method: 'POST',
  path: '/api/admin/login',
  access: 'visitor',
  summary: 'Sign in as an admin or a driver',
  body: staffLoginForm,
  response: tokens.extend({ user: staffUser }),
});

export const changePassword = defineEndpoint({
  method: 'PATCH',
  path: '/api/admin/change-password',
  access: 'any-staff',
  summary: "Change one's own password, which ends all other sessions",
  body: z
    .object({ currentPassword: typedPassword('Current password is required'), newPassword })
    .refine((body) => body.newPassword !== body.currentPassword, {
      path: ['newPassword'],
      error: 'New password must be different from current password',
    }),
  response: done,
});

export const refreshSession = defineEndpoint({
  method: 'POST',
  path: '/api/session/refresh',
  access: 'visitor',
  summary: 'Trade a refresh token for new tokens. 401 means that the session has ended',
  body: z.object({ refreshToken: text({ max: 500 }) }),
  response: tokens,
  repeatable: true,
});

export const logout = defineEndpoint({
  method: 'POST',
  path: '/api/session/logout',
  access: 'signed-in',
  summary: 'End this session',
  response: done,
});

export const getOwnStaff = defineEndpoint({
  method: 'GET',
  path: '/api/admin/me',
  access: 'any-staff',
  summary: 'The staff member who is calling, with their role and permissions as they are now',
  response: staffUser,
});
