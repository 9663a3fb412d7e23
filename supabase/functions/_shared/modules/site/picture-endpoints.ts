import { decodeBase64, encodeBase64 } from 'hono/utils/encode';
import { z } from 'zod';
import { id } from '../../contract/fields.ts';
import { getPicture, uploadPicture } from '../../contract/site/pictures.ts';
import { pictureTypeOf } from '../../domain/picture-type.ts';
import { ApiError } from '../../platform/api-error.ts';
import { handle } from '../../platform/http/handle.ts';

const storedPicture = z.object({ type: z.string(), base64: z.string() });

// `s-maxage` lets the site's host keep it, so that few visitors wait for the function.
const FOR_EVER = 'public, max-age=31536000, s-maxage=31536000, immutable';

export const pictureEndpoints = [
  handle(uploadPicture, async ({ body }, { system }) => {
    const type = pictureTypeOf(body);
    if (!type) {
      const message = 'The picture must be a JPEG, PNG or WebP file.';
      throw new ApiError(415, 'not_a_picture', message, { body: message });
    }
    const stored = { p_type: type, p_base64: encodeBase64(new Uint8Array(body).buffer) };
    return { id: await system.call('store_site_picture', stored, id) };
  }),

  handle(getPicture, async ({ params }, { system }) => {
    const { type, base64 } = await system.call(
      'get_site_picture',
      { p_id: params.id },
      storedPicture,
    );
    const headers = { 'Content-Type': type, 'Cache-Control': FOR_EVER };
    return new Response(decodeBase64(base64), { headers });
  }),
];
