import type { ReactNode } from 'react';
import { TextArea } from '@/ui/text-area.tsx';
import { TextField } from '@/ui/text-field.tsx';
import type { AddressForm } from './form-values.ts';
import { LABELS } from './labels.ts';

export function AccessFields({ field }: Pick<AddressForm, 'field'>): ReactNode {
  return (
    <>
      <TextField label={LABELS.binLocation} autoComplete="off" {...field('binLocation')} />
      <TextField
        label={LABELS.gateCode}
        hint="Shown only to this account, the office and the driver. Never sent by email."
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        {...field('gateCode')}
      />
      <TextArea label={LABELS.directions} rows={2} {...field('directions')} />
      <TextArea
        label={LABELS.instructions}
        hint="Dogs, a steep drive, four-wheel drive only."
        rows={2}
        {...field('instructions')}
      />
    </>
  );
}
