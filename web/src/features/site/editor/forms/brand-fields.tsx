import type { Brand } from '@contract/site/brand.ts';
import type { ReactNode } from 'react';
import { Checkbox } from '@/ui/checkbox.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { field, inside, set, type Editing } from '../editing.ts';
import { PictureField } from '../pictures/picture-field.tsx';
import { prepareLogo } from '../pictures/prepare.ts';
import { AccentField } from './accent-field.tsx';

export function BrandFields(brand: Editing<Brand>): ReactNode {
  return (
    <>
      <PictureField
        label="Logo"
        hint="One that reads well on white. It also becomes the icon in tabs and on home screens."
        shown={brand.value.logo?.id}
        onChoose={async (file, upload) => set(brand, { logo: await prepareLogo(file, upload) })}
        onRemove={() => set(brand, { logo: null })}
      />
      {brand.value.logo && (
        <Checkbox
          label="The logo spells our name, so show it alone"
          checked={brand.value.logoHasName}
          onChange={({ target }) => set(brand, { logoHasName: target.checked })}
        />
      )}
      <AccentField {...inside(brand, 'accent')} />
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField label="Island" {...field(brand, 'place')} />
        <TextField label="Territory" {...field(brand, 'region')} />
        <TextField
          label="Line in the Footer"
          className="col-span-full"
          {...field(brand, 'tagline')}
        />
        <TextField label="Office Days" {...field(brand, 'officeDays')} />
        <TextField label="Office Hours" {...field(brand, 'officeHours')} />
        <TextField
          label="We Reply Within"
          hint="Promised on the site and to each new customer."
          {...field(brand, 'replyWithin')}
        />
      </div>
    </>
  );
}
