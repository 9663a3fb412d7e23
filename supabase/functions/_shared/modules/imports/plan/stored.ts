import { z } from 'zod';
import type { Database } from '../../../platform/database.ts';

const optional = z.string().nullish();

/** What a later import can change. `prices` is by plan id. */
const values = z.object({
  firstName: z.string(),
  lastName: z.string(),
  email: optional,
  phone: optional,
  address: z.string(),
  estate: optional,
  villaName: optional,
  gateCode: optional,
  directions: optional,
  binLocation: optional,
  instructions: optional,
  areaId: optional,
  pickupDays: z.array(z.int()).nullish(),
  prices: z.record(z.string(), z.int()).nullish(),
  mailingAddress: optional,
  dueDays: z.int().nullish(),
});
export type Values = z.infer<typeof values>;

const property = z.object({
  id: z.string(),
  status: z.string(),
  accountId: z.string(),
  accountNumber: z.int(),
  accountName: z.string(),
  /** Null while the account has no entries. */
  balanceCents: z.int().nullable(),
  values,
  /** What the last file said, which the office may have corrected since. */
  said: values.extend({ id: optional }).nullable(),
});
export type StoredProperty = z.infer<typeof property>;

const stored = z.object({
  /** Changes whenever someone is added. */
  stamp: z.string(),
  properties: z.array(property),
  /** Subscriptions that are in no list. */
  hidden: z.array(z.object({ id: z.string(), isUndone: z.boolean() })),
  accountNumbers: z.array(z.int()),
});
export type Stored = z.infer<typeof stored>;

export const readStored = (system: Database): Promise<Stored> =>
  system.call('get_stored_customers', {}, stored);
