import { z } from 'zod';
import type { whichPhoto } from '../../contract/pickups/pickups.ts';
import { JPEG, pictureTypeOf } from '../../domain/picture-type.ts';
import { ApiError, sessionEnded, unavailable } from '../../platform/api-error.ts';
import { nothing, type Database } from '../../platform/database.ts';
import { defineJob } from '../../platform/job.ts';

type Photo = z.infer<typeof whichPhoto>;

const BUCKET = 'pickup-photos';

const pathOf = ({ subscriptionId, date, photoId }: Photo): string =>
  `${subscriptionId}/${date}/${photoId}.jpg`;

/**
 * A page renews its token only on a 401, and Storage answers an expired token or an ended session
 * as it does a refusal. The Data API cannot settle the first: it takes a token 30 s past its end.
 */
async function requireLiveToken(db: Database, { message }: Error): Promise<void> {
  if (/\bexp\b|expired/i.test(message)) throw sessionEnded();
  await db.call('authorize', { p_access: 'signed-in' }, nothing);
}

export function requireJpeg(bytes: Uint8Array): void {
  if (pictureTypeOf(bytes) === JPEG) return;
  const message = 'The photo must be a JPEG image.';
  throw new ApiError(415, 'not_a_jpeg', message, { body: message });
}

/** False when Storage's policies refuse the caller. A photo that is already there counts as stored. */
export async function storePhoto(db: Database, photo: Photo, bytes: Uint8Array): Promise<boolean> {
  requireJpeg(bytes);
  const { error } = await db.storage
    .from(BUCKET)
    .upload(pathOf(photo), bytes, { contentType: JPEG });
  // Storage answers HTTP 400 both to a duplicate (409) and to a refusal (403), and gives the real
  // status in the body.
  if (!error || error.statusCode === '409') return true;
  await requireLiveToken(db, error);
  if (error.statusCode === '403') return false;
  throw unavailable();
}

export async function readPhoto(db: Database, photo: Photo): Promise<Response> {
  const { data, error } = await db.storage.from(BUCKET).download(pathOf(photo));
  if (error) {
    await requireLiveToken(db, error);
    if (!error.status || error.status >= 500) throw unavailable();
    throw new ApiError(404, 'not_found', 'That photo was not found.');
  }
  return new Response(data, { headers: { 'Content-Type': JPEG } });
}

const BATCH = 200;

/** Only Storage can delete a file. Its pickup lets go of it first, so that none shows a dead link. */
export const deleteOldPhotos = defineJob({
  name: 'old-photos',
  async run({ system }) {
    const names = await system.call('list_old_photos', { p_limit: BATCH }, z.array(z.string()));
    if (names.length === 0) return { done: 0, more: false };
    await system.call('forget_photos', { p_names: names }, nothing);
    const { error } = await system.storage.from(BUCKET).remove(names);
    if (error) throw error;
    return { done: names.length, more: names.length === BATCH };
  },
});
