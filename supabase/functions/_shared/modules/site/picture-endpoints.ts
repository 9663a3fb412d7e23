import { decodeBase64, encodeBase64 } from 'hono/utils/encode';
import { z } from 'zod';
import { id } from '../../contract/fields.ts';
import { getPicture, uploadPicture } from '../../contract/site/pictures.ts';
import { barePicture } from '../../domain/bare-picture.ts';
import { ApiError } from '../../platform/api-error.ts';
import { handle } from '../../platform/http/handle.ts';

const storedPicture = z.object({ type: z.string(), base64: z.string() });

// `s-maxage` lets the site's host keep it, so that few visitors wait for the function.
const FOR_EVER = 'public, max-age=31536000, s-maxage=31536000, immutable';

export const pictureEndpoints = [
  handle(uploadPicture, async ({ body }, { system }) => {
    const picture = barePicture(body);
    if (!picture) {
      const message = 'The picture must be a whole JPEG, PNG or WebP file.';
      throw new ApiError(415, 'not_a_picture', message, { body: message });
    }
    const stored = { p_type: picture.type, p_base64: encodeBase64(picture.bytes.buffer) };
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
