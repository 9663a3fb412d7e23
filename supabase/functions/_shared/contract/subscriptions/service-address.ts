import { z } from 'zod';
import { formatPin, readPin, type Pin } from '../../domain/pin.ts';
import { defineEndpoint } from '../endpoint.ts';
import { blankable, byId, id, integer, optionalText, readWith, text } from '../fields.ts';
import { whichSubscription } from './subscriptions.ts';

export const pin = z.object({ latitude: z.number(), longitude: z.number() });

export const serviceAddress = z.object({
  subscriptionId: id,
  areaId: id.nullable(),
  areaName: z.string().nullable(),
  /** The parcel or street. */
  address: z.string(),
  estate: z.string().nullable(),
  villaName: z.string().nullable(),
  directions: z.string().nullable(),
  binLocation: z.string().nullable(),
  binPhotoId: id.nullable(),
  gateCode: z.string().nullable(),
  instructions: z.string().nullable(),
  pin: pin.nullable(),
  /** To send back with an edit, which is refused if someone else has edited since. */
  version: z.int(),
});
export type ServiceAddress = z.infer<typeof serviceAddress>;

/** Coordinates or a map's link as pasted, or a pin as the API gives it. */
const pastedPin = z.preprocess(
  (value: string | Pin): unknown => {
    const given = pin.safeParse(value).data;
    return given ? formatPin(given) : value;
  },
  text({ max: 2000 }).transform(readWith(readPin)),
);

const accessNotesForm = z.object({
  directions: optionalText({ max: 1000, multiline: true }),
  binLocation: optionalText({ max: 300 }),
  gateCode: optionalText({ max: 60 }),
  instructions: optionalText({ max: 1000, multiline: true }),
  pin: blankable(pastedPin),
  version: integer(0, 2_000_000_000),
});

export const serviceAddressForm = accessNotesForm.extend({
  areaId: blankable(id),
  address: text({ max: 300 }).optional(),
  estate: optionalText({ max: 60 }),
  villaName: optionalText({ max: 100 }),
});
export type AddressEdit = z.input<typeof serviceAddressForm>;

export const getServiceAddress = defineEndpoint({
  method: 'GET',
  path: '/api/subscriptions/:id/address',
  access: 'read-service',
  summary: "A subscription's service address, with its gate code",
  params: byId,
  response: serviceAddress,
});

export const updateServiceAddress = defineEndpoint({
  method: 'PATCH',
  path: '/api/subscriptions/:id/address',
  access: 'customers',
  summary: 'Edit a service address. What is left out stays; a stale `version` gets a 409',
  params: byId,
  body: serviceAddressForm,
  response: serviceAddress,
});

export const getOwnServiceAddress = defineEndpoint({
  method: 'GET',
  path: '/api/customer/address',
  access: 'customer',
  summary: "One of the customer's service addresses",
  query: whichSubscription,
  response: serviceAddress,
});

export const updateAccessNotes = defineEndpoint({
  method: 'PATCH',
  path: '/api/customer/address',
  access: 'customer',
  summary:
    'Edit the notes and the pin for the driver. What is left out stays; a stale `version` gets a 409',
  body: accessNotesForm.extend(whichSubscription.shape),
  response: serviceAddress,
});
