import {
  serviceAddressForm,
  type AddressEdit,
  type ServiceAddress,
} from '@contract/subscriptions/service-address.ts';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { ZodForm } from '@/lib/form.ts';
import { SharedEditDialog } from '@/ui/shared-edit-dialog.tsx';
import { addressLines } from './address-lines.ts';

export type AddressForm = ZodForm<AddressEdit, AddressEdit>;

interface AddressDialogProps {
  title: string;
  address: ServiceAddress;
  /** The part of the address that this person edits, as a form holds it. */
  toFields: (address: ServiceAddress) => AddressEdit;
  save: (edit: AddressEdit) => Promise<unknown>;
  reload: UseQueryResult<ServiceAddress>['refetch'];
  onClose: () => void;
  children: (form: AddressForm) => ReactNode;
}

export function AddressDialog({ address, ...dialog }: AddressDialogProps): ReactNode {
  return (
    <SharedEditDialog<ServiceAddress, AddressEdit, AddressEdit>
      stored={address}
      schema={serviceAddressForm}
      describe={addressLines}
      {...dialog}
    />
  );
}
