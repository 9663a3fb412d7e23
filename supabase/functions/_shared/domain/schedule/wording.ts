import { formatDate } from '../format-date.ts';
import type { FirstPickup } from './first-pickup.ts';
import type { PickupKind } from './service.ts';

export const KIND_LABELS: Record<PickupKind, string> = {
  regular: 'Trash pickup',
  first: 'First pickup',
  extra: 'Extra pickup',
  bulk: 'Bulk pickup',
  makeup: 'Make-up pickup',
  checkout: 'Checkout pickup',
};

export const MISS_REASONS = ['not_out', 'no_access', 'road', 'animal', 'refused', 'other'] as const;
export type MissReason = (typeof MISS_REASONS)[number];

export const MISS_REASON_LABELS: Record<MissReason, string> = {
  not_out: 'Bins not out',
  no_access: 'Gate locked or way blocked',
  road: 'Road impassable',
  animal: 'Loose dog',
  refused: "Items we can't take",
  other: 'Another reason',
};

const DELAYS = {
  closed: 'we are closed on your start date',
  no_working_day: "the truck doesn't run on your start date",
  truck_has_left: "today's truck has already left",
};

export function describeFirstPickup({ date, movedBecause }: FirstPickup): string {
  if (movedBecause === 'storm') {
    return 'A storm has stopped our truck. Your first pickup will be as soon as your area is open again.';
  }
  const day = formatDate(date, 'day');
  return movedBecause
    ? `Your first pickup will be on ${day}, because ${DELAYS[movedBecause]}.`
    : `Your first pickup will be on ${day}.`;
}

export function describeKinds(kinds: PickupKind[]): string {
  return kinds.map((kind) => KIND_LABELS[kind]).join(' + ');
}
