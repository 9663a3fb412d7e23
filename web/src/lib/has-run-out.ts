import { z } from 'zod';

const claims = z.object({ exp: z.number() });

/** Whether a token is past its time by this device's clock. One that cannot be read is not. */
export function hasRunOut(token: string): boolean {
  try {
    const payload = token.split('.')[1]?.replaceAll('-', '+').replaceAll('_', '/') ?? '';
    return claims.parse(JSON.parse(atob(payload))).exp * 1000 <= Date.now();
  } catch {
    return false;
  }
}
