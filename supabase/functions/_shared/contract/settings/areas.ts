import { z } from 'zod';
import { isInTerritory } from '../../domain/pin.ts';
import { defineEndpoint } from '../endpoint.ts';
import { byId, flag, id, text } from '../fields.ts';

export const area = z.object({
  id,
  name: z.string(),
  estates: z.array(z.string()),
  /** Where the site's map marks it. */
  latitude: z.number().nullable(),
  longitude: z.number().nullable(),
  isActive: z.boolean(),
});
export type Area = z.infer<typeof area>;

export const servedArea = area.extend({
  /** The ISO weekdays of each weekly rhythm on offer, fewest first: `[[1], [1, 4]]`. */
  pickupDays: z.array(z.array(z.int())),
});
export type ServedArea = z.infer<typeof servedArea>;

export const areaForm = z.object({
  name: text({ max: 60 }),
  estates: z
    .array(text({ max: 60 }))
    .max(60, 'At most 60 estates')
    .optional(),
  latitude: z
    .number()
    .min(-90)
    .max(90)
    .refine(
      (latitude) => isInTerritory({ latitude, longitude: -65 }),
      'The Virgin Islands lie near 18.3',
    )
    .nullish(),
  longitude: z
    .number()
    .min(-180)
    .max(180)
    .refine(
      (longitude) => isInTerritory({ latitude: 18, longitude }),
      'The Virgin Islands lie near -64.8, with a minus sign',
    )
    .nullish(),
  isActive: flag.optional(),
});

export const listAreas = defineEndpoint({
  method: 'GET',
  path: '/api/service-areas',
  access: 'visitor',
  summary: 'The areas served',
  response: z.array(area.pick({ id: true, name: true })),
});

export const getAreaMap = defineEndpoint({
  method: 'GET',
  path: '/api/service-areas/map',
  access: 'visitor',
  summary: 'The areas served, with their estates, pickup days and places on the map',
  response: z.array(servedArea),
});

export const listAllAreas = defineEndpoint({
  method: 'GET',
  path: '/api/admin/service-areas',
  access: 'read-books',
  summary: 'Every area, also those no longer served',
  response: z.array(area),
});

export const createArea = defineEndpoint({
  method: 'POST',
  path: '/api/admin/service-areas',
  access: 'settings',
  summary: 'Add an area',
  body: areaForm,
  response: area,
  status: 201,
});

export const updateArea = defineEndpoint({
  method: 'PATCH',
  path: '/api/admin/service-areas/:id',
  access: 'settings',
  summary: 'Edit an area, or stop offering it',
  params: byId,
  body: areaForm.partial(),
  response: area,
});
