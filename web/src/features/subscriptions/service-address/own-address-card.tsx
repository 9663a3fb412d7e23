import { serviceAddressForm, type AddressEdit } from '@contract/subscriptions/service-address.ts';
import type { TileChoice } from '@domain/map-tiles.ts';
import type { ReactNode } from 'react';
import { customerSession } from '@/lib/session.ts';
import { Card } from '@/ui/card.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { SharedEditDialog } from '@/ui/shared-edit-dialog.tsx';
import { AccessFields } from './access-fields.tsx';
import { AddressFacts } from './address-facts.tsx';
import { useOwnAddress } from './api/use-own-address.ts';
import { useSaveAccessNotes } from './api/use-save-access-notes.ts';
import { FindTheBins } from './find-the-bins.tsx';
import { accessValues } from './form-values.ts';

export function OwnAddressCard({
  subscriptionId,
  tiles,
}: {
  subscriptionId: string;
  tiles: TileChoice;
}): ReactNode {
  const query = useOwnAddress(subscriptionId);
  const save = useSaveAccessNotes(subscriptionId);

  const edit = query.data && (
    <DialogButton label="Edit Notes">
      {(close) => (
        <SharedEditDialog<AddressEdit, AddressEdit>
          title="Notes for Your Driver"
          schema={serviceAddressForm}
          stored={accessValues(query.data)}
          save={save.mutateAsync}
          onClose={close}
        >
          {({ field }) => <AccessFields field={field} />}
        </SharedEditDialog>
      )}
    </DialogButton>
  );

  return (
    <Card title="Service Address" actions={edit}>
      <Loaded query={query}>
        {(address) => (
          <>
            <AddressFacts address={address} />
            {!address.binLocation && !address.gateCode && !address.directions && (
              <p className="mt-3 text-sm text-ink-600">
                Help your driver: add where the bins are, directions or a gate code.
              </p>
            )}
            <FindTheBins
              address={address}
              session={customerSession}
              tiles={tiles}
              save={save.mutateAsync}
              reload={query.refetch}
            />
          </>
        )}
      </Loaded>
    </Card>
  );
}
