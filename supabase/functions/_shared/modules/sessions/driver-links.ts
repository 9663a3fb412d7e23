import { id } from '../../contract/fields.ts';
import {
  DRIVER_LINK_HOURS,
  driverLogin,
  makeDriverLink,
} from '../../contract/sessions/driver-links.ts';
import { ApiError } from '../../platform/api-error.ts';
import { nothing } from '../../platform/database.ts';
import { handle } from '../../platform/http/handle.ts';
import { takeAllowance, type Limit } from '../../platform/limits/allowance.ts';
import { authEmailOf, withStaffUser } from './staff-sign-in.ts';
import { openSessionOf } from './tokens.ts';

const TRIES: Limit = {
  name: 'driver-code',
  times: 20,
  minutes: 15,
  refusal: 'Too many codes tried',
};

// Crockford's base 32, which has no I, L, O or U. Twelve of them are 60 bits.
const LETTERS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

function newCode(): string {
  const group = (): string =>
    Array.from(
      crypto.getRandomValues(new Uint8Array(4)),
      (byte) => LETTERS[byte % LETTERS.length],
    ).join('');
  return [group(), group(), group()].join('-');
}

function plain(typed: string): string {
  const code = typed.replace(/^.*#code=/, '').toUpperCase();
  return code
    .replace(/[IL]/g, '1')
    .replace(/O/g, '0')
    .replace(/[^\dA-Z]/g, '');
}

export const driverLinkEndpoints = [
  handle(makeDriverLink, async ({ params }, { system, config }) => {
    const code = newCode();
    await system.call(
      'add_driver_link',
      { p_staff_id: params.id, p_code: plain(code), p_hours: DRIVER_LINK_HOURS },
      nothing,
    );
    return { code, url: `${config.siteUrl}/driver#code=${code}` };
  }),

  handle(driverLogin, async ({ body }, context) => {
    const { system, clientAddress } = context;
    await takeAllowance(context, TRIES, clientAddress);
    const staffId = await system.call(
      'spend_driver_link',
      { p_code: plain(body.code) },
      id.nullable(),
    );
    if (!staffId) {
      const message =
        'That code is wrong, has run out or was already used. Ask the office for a new one.';
      throw new ApiError(401, 'invalid_link', message, { code: message });
    }

    const { tokens } = await openSessionOf(context, await authEmailOf(context, staffId));
    return withStaffUser(context, tokens);
  }),
];
