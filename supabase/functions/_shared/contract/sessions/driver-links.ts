import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import { byId, text } from '../fields.ts';
import { staffLogin } from './sessions.ts';

export const DRIVER_LINK_HOURS = 24;

export const makeDriverLink = defineEndpoint({
  method: 'POST',
  path: '/api/admin/staff/:id/sign-in-link',
  access: 'staff',
  summary: 'A link and its code, which sign a driver in once. It replaces any earlier one',
  params: byId,
  response: z.object({ url: z.string(), code: z.string() }),
  status: 201,
});

export const driverLogin = defineEndpoint({
  method: 'POST',
  path: '/api/driver/login',
  access: 'visitor',
  summary: "Spend a driver's code, typed in any case or pasted with its link, and sign in",
  body: z.object({ code: text({ max: 300 }) }),
  response: staffLogin.response,
});
