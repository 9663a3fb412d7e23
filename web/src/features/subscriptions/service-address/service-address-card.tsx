import type { Area } from '@contract/settings/areas.ts';
import { serviceAddressForm, type AddressEdit } from '@contract/subscriptions/service-address.ts';
import type { TileChoice } from '@domain/map-tiles.ts';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { staffSession } from '@/lib/session.ts';
import { Card } from '@/ui/card.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { Fact } from '@/ui/facts.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { SharedEditDialog } from '@/ui/shared-edit-dialog.tsx';
import { AccessFields } from './access-fields.tsx';
import { AddressFacts } from './address-facts.tsx';
import { LABELS } from './labels.ts';
import { useSaveAddress } from './api/use-save-address.ts';
import { useServiceAddress } from './api/use-service-address.ts';
import { FindTheBins } from './find-the-bins.tsx';
import { addressValues } from './form-values.ts';
import { PlaceFields } from './place-fields.tsx';

interface ServiceAddressCardProps {
  subscriptionId: string;
  areas: UseQueryResult<Area[]>;
  tiles: TileChoice;
}

export function ServiceAddressCard({
  subscriptionId,
  areas,
  tiles,
}: ServiceAddressCardProps): ReactNode {
  const query = useServiceAddress(subscriptionId);
  const save = useSaveAddress(subscriptionId);

  const edit = query.data && areas.data && (
    <DialogButton label="Edit Address">
      {(close) => (
        <SharedEditDialog<AddressEdit, AddressEdit>
          title="Edit Address"
          schema={serviceAddressForm}
          stored={addressValues(query.data)}
          save={save.mutateAsync}
          onClose={close}
        >
          {({ form, field }) => (
            <>
              <PlaceFields form={form} field={field} areas={areas.data} />
              <AccessFields field={field} />
            </>
          )}
        </SharedEditDialog>
      )}
    </DialogButton>
  );

  return (
    <Card title="Service Address" actions={edit}>
      {areas.isError && <Loaded query={areas}>{() => null}</Loaded>}
      <Loaded query={query}>
        {(address) => (
          <AddressFacts address={address}>
            <Fact label={LABELS.instructions} className="col-span-full">
              {address.instructions}
            </Fact>
          </AddressFacts>
        )}
      </Loaded>
      {query.data && (
        <FindTheBins
          address={query.data}
          session={staffSession}
          tiles={tiles}
          save={save.mutateAsync}
          reload={query.refetch}
        />
      )}
    </Card>
  );
}
