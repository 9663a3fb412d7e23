import type { Area } from '@contract/settings/areas.ts';
import { readPin } from '@domain/pin.ts';
import { useId, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { OffIslandQuestion } from '@/ui/map/off-island-question.tsx';
import { SelectField } from '@/ui/select-field.tsx';
import { TextField } from '@/ui/text-field.tsx';
import type { AddressForm } from './form-values.ts';
import { LABELS } from './labels.ts';

export function PlaceFields({
  form,
  field,
  areas,
}: Pick<AddressForm, 'form' | 'field'> & { areas: Area[] }): ReactNode {
  const estatesId = useId();
  const [areaId, pin] = useWatch({ control: form.control, name: ['areaId', 'pin'] });
  const estates = areas
    .filter(({ id }) => !areaId || id === areaId)
    .flatMap((area) => area.estates);

  return (
    <div className="grid gap-x-3 gap-y-4 sm:grid-cols-2">
      <TextField label={LABELS.address} autoComplete="off" {...field('address')} />
      <TextField label={LABELS.villaName} autoComplete="off" {...field('villaName')} />
      <SelectField label={LABELS.areaName} {...field('areaId')}>
        <option value="">No area yet</option>
        {areas.map(({ id, name, isActive }) => (
          <option key={id} value={id}>
            {isActive ? name : `${name} (inactive)`}
          </option>
        ))}
      </SelectField>
      <TextField label={LABELS.estate} autoComplete="off" list={estatesId} {...field('estate')} />
      <datalist id={estatesId}>
        {[...new Set(estates)].map((estate) => (
          <option key={estate} value={estate} />
        ))}
      </datalist>
      <TextField
        label={LABELS.pin}
        hint="Paste coordinates or a map link. The driver can also save it at the gate."
        className="col-span-full"
        autoComplete="off"
        spellCheck={false}
        {...field('pin')}
      />
      <div className="col-span-full empty:hidden">
        <OffIslandQuestion pin={typeof pin === 'string' ? readPin(pin).value : undefined} />
      </div>
    </div>
  );
}
