import { blankable, oneOf } from '../fields.ts';

export const LEAVING_REASONS = [
  'moved',
  'not-needed',
  'price',
  'service',
  'other-hauler',
  'unpaid',
  'other',
] as const;
export type LeavingReason = (typeof LEAVING_REASONS)[number];

export const LEAVING_NAMES: Record<LeavingReason, string> = {
  moved: 'Moved or sold the property',
  'not-needed': 'No longer needed',
  price: 'The price',
  service: 'Unhappy with the service',
  'other-hauler': 'Chose another hauler',
  unpaid: 'Did not pay',
  other: 'Something else',
};

/** Why service ends, for the charts. Nobody has to say. */
export const leaving = { reason: blankable(oneOf(LEAVING_REASONS)) };
