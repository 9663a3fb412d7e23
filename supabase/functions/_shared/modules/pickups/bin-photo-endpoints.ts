import { DONE, id } from '../../contract/fields.ts';
import { getBinPhoto, putBinPhoto, removeBinPhoto } from '../../contract/pickups/bin-photos.ts';
import { JPEG } from '../../domain/picture-type.ts';
import { ApiError, unavailable } from '../../platform/api-error.ts';
import type { RequestContext } from '../../platform/context.ts';
import { nothing } from '../../platform/database.ts';
import { handle } from '../../platform/http/handle.ts';
import { requireJpeg } from './photos.ts';

const BUCKET = 'bin-photos';

interface BinPhoto {
  subscriptionId: string;
  photoId: string;
}

const pathOf = ({ subscriptionId, photoId }: BinPhoto): string =>
  `${subscriptionId}/${photoId}.jpg`;

function allow(
  { db }: RequestContext,
  to: 'see' | 'replace' | 'remove',
  photo: BinPhoto,
): Promise<undefined> {
  return db.call(
    'require_bin_photo',
    { p_id: photo.subscriptionId, p_to: to, p_photo_id: photo.photoId },
    nothing,
  );
}

async function setPhoto(
  { system }: RequestContext,
  subscriptionId: string,
  photoId: string | null,
): Promise<typeof DONE> {
  const before = await system.call(
    'set_bin_photo',
    { p_id: subscriptionId, p_photo_id: photoId },
    id.nullable(),
  );
  // Should this fail, the file stays where no call can reach it.
  if (before)
    await system.storage.from(BUCKET).remove([pathOf({ subscriptionId, photoId: before })]);
  return DONE;
}

export const binPhotoEndpoints = [
  handle(getBinPhoto, async ({ params }, context) => {
    await allow(context, 'see', params);
    const { data, error } = await context.system.storage.from(BUCKET).download(pathOf(params));
    if (!error) return new Response(data, { headers: { 'Content-Type': JPEG } });
    if (!error.status || error.status >= 500) throw unavailable();
    throw new ApiError(404, 'not_found', 'That photo was not found.');
  }),

  handle(putBinPhoto, async ({ params, body }, context) => {
    await allow(context, 'replace', params);
    requireJpeg(body);
    const { error } = await context.system.storage
      .from(BUCKET)
      .upload(pathOf(params), body, { contentType: JPEG });
    if (error && error.statusCode !== '409') throw unavailable();
    return setPhoto(context, params.subscriptionId, params.photoId);
  }),

  handle(removeBinPhoto, async ({ params }, context) => {
    await allow(context, 'remove', params);
    return setPhoto(context, params.subscriptionId, null);
  }),
];
