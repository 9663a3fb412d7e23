import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import { done, id } from '../fields.ts';
import { MAX_PHOTO_BYTES } from './pickups.ts';

const whichBinPhoto = z.object({ subscriptionId: id, photoId: id });

const aBinPhoto = {
  path: '/api/bin-photos/:subscriptionId/:photoId',
  access: 'signed-in',
  params: whichBinPhoto,
} as const;

export const getBinPhoto = defineEndpoint({
  ...aBinPhoto,
  method: 'GET',
  summary: "The photo of where a property's bins are, for its contacts, its driver and the office",
  response: 'bytes',
});

export const putBinPhoto = defineEndpoint({
  ...aBinPhoto,
  method: 'PUT',
  summary: 'Give a property a JPEG of where its bins are, under a new id. It replaces any other',
  body: 'bytes',
  maxBytes: MAX_PHOTO_BYTES,
  response: done,
  repeatable: true,
});

export const removeBinPhoto = defineEndpoint({
  ...aBinPhoto,
  method: 'DELETE',
  summary: 'Delete the photo of where the bins are. A driver may not',
  response: done,
});
