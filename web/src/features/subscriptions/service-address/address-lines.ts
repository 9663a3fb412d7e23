import type { ServiceAddress } from '@contract/subscriptions/service-address.ts';
import { formatPin } from '@domain/pin.ts';

export const LABELS = {
  villaName: 'Villa name',
  address: 'Parcel or street',
  estate: 'Estate',
  areaName: 'Area',
  pin: 'Map pin',
  directions: 'Directions',
  binLocation: 'Where the bins are',
  gateCode: 'Gate code',
  instructions: 'Special instructions',
};

export function addressLines(address: ServiceAddress): Record<string, string | null> {
  const values = new Map(
    Object.entries({ ...address, pin: address.pin && formatPin(address.pin) }),
  );
  return Object.fromEntries(
    Object.entries(LABELS).map(([name, label]) => [label, values.get(name)?.toString() ?? null]),
  );
}
