import { id } from '../contract/fields.ts';
import type { Permission } from '../contract/permissions.ts';
import { ApiError } from './api-error.ts';
import type { Database } from './database.ts';

/** For the part of a call that needs more than the call's own permission. `refusal` says which. */
export async function requireAlso(db: Database, needs: Permission, refusal: string): Promise<void> {
  await db.call('authorize', { p_access: needs }, id).catch((error: unknown) => {
    const isRefused = error instanceof ApiError && error.status === 403;
    throw isRefused ? new ApiError(403, 'forbidden', refusal) : error;
  });
}
