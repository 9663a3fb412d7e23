import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import { byId, id } from '../fields.ts';

export const uploadPicture = defineEndpoint({
  method: 'POST',
  path: '/api/admin/site-pictures',
  access: 'website',
  summary:
    'Store a JPEG, PNG or WebP as it is, so it must be upright, of its final size and without a location',
  body: 'bytes',
  maxBytes: 1024 * 1024,
  repeatable: true,
  response: z.object({ id }),
});

export const getPicture = defineEndpoint({
  method: 'GET',
  path: '/api/site-pictures/:id',
  access: 'visitor',
  summary: 'A picture of the site. It never changes, and may be cached for ever',
  params: byId,
  response: 'bytes',
});
