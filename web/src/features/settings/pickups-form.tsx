import { blankable } from '@contract/fields.ts';
import { settingsForm } from '@contract/settings/settings.ts';
import type { Business } from '@contract/site/site.ts';
import { TILE_SOURCES } from '@domain/map-tiles.ts';
import type { ReactNode } from 'react';
import { hundredthsField, typedHundredths } from '@/lib/typed-fields.ts';
import { useSharedForm } from '@/lib/use-shared-form.ts';
import { Button } from '@/ui/button.tsx';
import { SelectField } from '@/ui/select-field.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { TheirChanges } from '@/ui/their-changes.tsx';
import { useSaveSettings } from './api/use-save-settings.ts';

const typedSettings = settingsForm.pick({ photoMonths: true, mapTiles: true }).extend({
  extraBagCents: blankable(hundredthsField(settingsForm.shape.extraBagCents)),
});

export function PickupsForm({ business }: { business: Business }): ReactNode {
  const save = useSaveSettings();
  const { field, submitEdit, isSubmitting, meanwhile } = useSharedForm(typedSettings, {
    extraBagCents: business.extraBagCents === null ? '' : typedHundredths(business.extraBagCents),
    photoMonths: business.photoMonths ?? '',
    mapTiles: business.mapTiles,
  });

  return (
    <form
      noValidate
      className="space-y-4"
      onSubmit={submitEdit(({ changes }) => save.mutateAsync(changes))}
    >
      <TheirChanges {...meanwhile} />
      <TextField
        label="Extra Bag ($)"
        inputMode="decimal"
        hint="Charged only when you say so, from the Day's Board."
        {...field('extraBagCents')}
      />
      <TextField
        label="Delete pickup photos after (months)"
        inputMode="numeric"
        hint="Older ones go within minutes of saving, and cannot be brought back. Leave it empty to keep them all."
        {...field('photoMonths')}
      />
      <SelectField
        label="Map background"
        hint="Its provider sees which part of the island is looked at, and from which network address."
        {...field('mapTiles')}
      >
        <option value="none">None: an outline of the island</option>
        {Object.entries(TILE_SOURCES).map(([choice, { label }]) => (
          <option key={choice} value={choice}>
            {label}
          </option>
        ))}
      </SelectField>
      <Button type="submit" busy={isSubmitting} busyLabel="Saving...">
        Save Pickups and Maps
      </Button>
    </form>
  );
}
