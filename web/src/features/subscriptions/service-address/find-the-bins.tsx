import type { AddressEdit, ServiceAddress } from '@contract/subscriptions/service-address.ts';
import type { TileChoice } from '@domain/map-tiles.ts';
import { Camera, MapPin } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import type { Authoriser } from '@/lib/session.ts';
import { Button } from '@/ui/button.tsx';
import { ConfirmButton } from '@/ui/confirm-button.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { Picture } from '@/ui/picture.tsx';
import { Skeleton } from '@/ui/skeleton.tsx';
import { useBinPhoto, usePutBinPhoto, useRemoveBinPhoto } from './api/use-bin-photo.ts';
import { PinDialog } from './pin-dialog.tsx';

interface BinPhotoProps {
  session: Authoriser;
  subscriptionId: string;
  photoId: string;
}

function BinPhoto({ session, ...photo }: BinPhotoProps): ReactNode {
  const remove = useRemoveBinPhoto(session, photo);
  return (
    <div className="flex flex-wrap items-end gap-2">
      <Loaded query={useBinPhoto(session, photo)} skeleton={<Skeleton className="h-40 w-52" />}>
        {(jpeg) => (
          <Picture
            jpeg={jpeg}
            alt="Where the bins are"
            className="h-40 max-w-full rounded-xl object-cover"
          />
        )}
      </Loaded>
      <ConfirmButton
        label="Remove Photo"
        variant="quiet"
        danger
        title="Remove this photo?"
        action={remove}
      >
        The driver will no longer see it.
      </ConfirmButton>
    </div>
  );
}

interface FindTheBinsProps {
  address: ServiceAddress;
  session: Authoriser;
  tiles: TileChoice;
  save: (edit: AddressEdit) => Promise<unknown>;
  reload: () => unknown;
}

/** The pin and the photo that lead a driver to the bins. */
export function FindTheBins({ session, ...pinning }: FindTheBinsProps): ReactNode {
  const { subscriptionId, binPhotoId, pin } = pinning.address;
  const chooser = useRef<HTMLInputElement>(null);
  const put = usePutBinPhoto(session, subscriptionId);

  return (
    <div className="mt-4 space-y-3">
      {binPhotoId && (
        <BinPhoto session={session} subscriptionId={subscriptionId} photoId={binPhotoId} />
      )}
      <div className="flex flex-wrap gap-2">
        <DialogButton
          label={
            <>
              <MapPin /> {pin ? 'Move the Pin' : 'Place the Pin'}
            </>
          }
        >
          {(close) => <PinDialog {...pinning} onClose={close} />}
        </DialogButton>
        <Button
          variant="secondary"
          size="sm"
          busy={put.isPending}
          onClick={() => chooser.current?.click()}
        >
          <Camera /> {binPhotoId ? 'Replace the Photo' : 'Add a Photo of the Bins'}
        </Button>
        <input
          ref={chooser}
          hidden
          type="file"
          accept="image/*"
          onChange={({ target }) => {
            const file = target.files?.[0];
            if (file) put.mutate(file);
            target.value = '';
          }}
        />
      </div>
    </div>
  );
}
