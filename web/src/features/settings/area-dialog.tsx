import { areaForm, type Area } from '@contract/settings/areas.ts';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { listField } from '@/lib/typed-fields.ts';
import { useSharedForm } from '@/lib/use-shared-form.ts';
import { Checkbox } from '@/ui/checkbox.tsx';
import { FormDialog } from '@/ui/form-dialog.tsx';
import { TextArea } from '@/ui/text-area.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { TheirChanges } from '@/ui/their-changes.tsx';
import { useSaveArea } from './api/use-save-area.ts';

function degrees(range: z.ZodType, example: string): z.ZodType<number | null, string> {
  return z
    .string()
    .trim()
    .transform((typed) => (typed ? Number(typed.replace('−', '-').replace(',', '.')) : null))
    .refine((value) => range.safeParse(value).success, `Write it like ${example}`);
}

const typedArea = areaForm.extend({
  estates: listField(areaForm.shape.estates, /[\n,;]/),
  latitude: degrees(areaForm.shape.latitude, '18.331'),
  longitude: degrees(areaForm.shape.longitude, '-64.794'),
});

export function AreaDialog({ area, onClose }: { area?: Area; onClose: () => void }): ReactNode {
  const save = useSaveArea(area?.id);
  const { field, submitEdit, isSubmitting, failure, meanwhile } = useSharedForm(typedArea, {
    name: area?.name ?? '',
    estates: area?.estates.join(', ') ?? '',
    latitude: String(area?.latitude ?? ''),
    longitude: String(area?.longitude ?? ''),
    isActive: area?.isActive ?? true,
  });

  return (
    <FormDialog
      title={area ? 'Edit Area' : 'Add Area'}
      submitLabel="Save Area"
      busy={isSubmitting}
      failure={failure}
      onSubmit={submitEdit((edit) => save.mutateAsync(edit).then(onClose))}
      onClose={onClose}
    >
      <TheirChanges {...meanwhile} />
      <TextField label="Name" autoComplete="off" {...field('name')} />
      <TextArea label="Estates" hint="Separate them with commas." {...field('estates')} />
      <div className="grid grid-cols-2 gap-3">
        <TextField label="Latitude" hint="For the map. Optional." {...field('latitude')} />
        <TextField label="Longitude" {...field('longitude')} />
      </div>
      <Checkbox label="Active (offered at signup)" {...field('isActive')} />
    </FormDialog>
  );
}
