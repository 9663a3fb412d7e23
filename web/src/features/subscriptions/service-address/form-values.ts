import type { AddressEdit, ServiceAddress } from '@contract/subscriptions/service-address.ts';
import { formatPin } from '@domain/pin.ts';
import type { ZodForm } from '@/lib/form.ts';

export type AddressForm = ZodForm<AddressEdit, AddressEdit>;

export function accessValues(address: ServiceAddress): AddressEdit {
  return {
    binLocation: address.binLocation ?? '',
    gateCode: address.gateCode ?? '',
    directions: address.directions ?? '',
    instructions: address.instructions ?? '',
    version: address.version,
  };
}

export function addressValues(address: ServiceAddress): AddressEdit {
  return {
    address: address.address,
    villaName: address.villaName ?? '',
    estate: address.estate ?? '',
    areaId: address.areaId ?? '',
    pin: address.pin ? formatPin(address.pin) : '',
    ...accessValues(address),
  };
}
