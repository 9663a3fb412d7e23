import {
  serviceAddressForm,
  type AddressEdit,
  type ServiceAddress,
} from '@contract/subscriptions/service-address.ts';
import type { TileChoice } from '@domain/map-tiles.ts';
import { formatPin, readPin, type Pin } from '@domain/pin.ts';
import { useMutation } from '@tanstack/react-query';
import { LocateFixed } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useZodForm } from '@/lib/form.ts';
import { locate } from '@/lib/locate.ts';
import { isOffIsland } from '@/lib/place.ts';
import { Button } from '@/ui/button.tsx';
import { FormDialog } from '@/ui/form-dialog.tsx';
import { OffIslandQuestion } from '@/ui/map/off-island-question.tsx';
import { PinMap } from '@/ui/map/pin-map.tsx';
import { TextField } from '@/ui/text-field.tsx';

const typedPin = serviceAddressForm.pick({ pin: true });

interface PinDialogProps {
  address: ServiceAddress;
  tiles: TileChoice;
  save: (edit: AddressEdit) => Promise<unknown>;
  reload: () => unknown;
  onClose: () => void;
}

export function PinDialog({ address, tiles, save, reload, onClose }: PinDialogProps): ReactNode {
  const { form, field, submit, isSubmitting, failure } = useZodForm(typedPin, {
    pin: address.pin ? formatPin(address.pin) : '',
  });
  const typed = useWatch({ control: form.control, name: 'pin' });
  const pin = typeof typed === 'string' ? readPin(typed).value : undefined;
  const place = (at: Pin): void => form.setValue('pin', formatPin(at), { shouldValidate: true });
  const here = useMutation({ mutationFn: locate, meta: { refresh: false }, onSuccess: place });

  async function savePin(values: Pick<AddressEdit, 'pin'>): Promise<void> {
    // After a clash, the next try goes with the address as it now is.
    await save({ ...values, version: address.version }).finally(reload);
    onClose();
  }

  return (
    <FormDialog
      title="Where the Bins Are"
      submitLabel={pin && isOffIsland(pin) ? 'Save It Anyway' : 'Save Pin'}
      busy={isSubmitting}
      failure={failure ?? here.error?.message}
      onSubmit={submit(savePin)}
      onClose={onClose}
    >
      <p className="text-sm text-ink-600">
        {tiles === 'none'
          ? 'This map is only a sketch. For an exact pin, stand at the bins or paste a map link.'
          : 'Press the map, or drag the pin. The arrow keys move it too.'}
      </p>
      <PinMap
        label="Map around the property"
        pins={pin ? [{ ...pin, id: 'bins', title: address.address, tone: 'bad' }] : []}
        tiles={tiles}
        onMove={(_, to) => place(to)}
        onPress={place}
      />
      <OffIslandQuestion pin={pin} />
      <TextField
        label="Coordinates or a map link"
        hint="Empty it to remove the pin."
        autoComplete="off"
        spellCheck={false}
        {...field('pin')}
      />
      <Button variant="secondary" size="sm" busy={here.isPending} onClick={() => here.mutate()}>
        <LocateFixed /> Use Where I Am
      </Button>
    </FormDialog>
  );
}
