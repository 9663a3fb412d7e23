import { LONGEST_NOTE, MOST_BAGS, type DispatchedPickup } from '@contract/driver/driver.ts';
import { integer, optionalText } from '@contract/fields.ts';
import { MISS_REASON_LABELS, MISS_REASONS } from '@domain/schedule/wording.ts';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { z } from 'zod';
import { useZodForm } from '@/lib/form.ts';
import { ignoringHidden } from '@/lib/typed-fields.ts';
import { Checkbox } from '@/ui/checkbox.tsx';
import { FieldGroup } from '@/ui/field-group.tsx';
import { FormDialog } from '@/ui/form-dialog.tsx';
import { SelectField } from '@/ui/select-field.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { useRecordStop } from '../api/use-record-stop.ts';

const typedOutcome = ignoringHidden(
  z.object({
    type: z.enum(['done', 'not_collected', 'undo']),
    reason: z.enum(MISS_REASONS),
    note: optionalText({ max: LONGEST_NOTE }),
    extraBags: integer(0, MOST_BAGS),
  }),
  ({ type }) => ({
    ...(type !== 'not_collected' && { note: '' }),
    ...(type === 'undo' && { extraBags: 0 }),
  }),
);

interface RecordDialogProps {
  stop: DispatchedPickup & { address: string };
  onClose: () => void;
}

export function RecordDialog({ stop, onClose }: RecordDialogProps): ReactNode {
  const record = useRecordStop(stop);
  const { form, field, submit, isSubmitting, failure } = useZodForm(typedOutcome, {
    type: stop.reason ? 'not_collected' : 'done',
    reason: stop.reason ?? 'not_out',
    note: stop.note ?? '',
    extraBags: stop.extraBags,
  });
  const type = useWatch({ control: form.control, name: 'type' });

  return (
    <FormDialog
      title={stop.address}
      submitLabel="Save"
      busy={isSubmitting}
      failure={failure}
      onSubmit={submit((outcome) => record.mutateAsync(outcome).then(onClose))}
      onClose={onClose}
    >
      <FieldGroup label="What happened">
        <Checkbox type="radio" value="done" label="Collected" {...field('type')} />
        <Checkbox type="radio" value="not_collected" label="Not collected" {...field('type')} />
        {stop.recordedAt && (
          <Checkbox
            type="radio"
            value="undo"
            label="Take back the mark, bags and photo"
            {...field('type')}
          />
        )}
      </FieldGroup>
      {type === 'not_collected' && (
        <>
          <SelectField label="Reason" {...field('reason')}>
            {MISS_REASONS.map((reason) => (
              <option key={reason} value={reason}>
                {MISS_REASON_LABELS[reason]}
              </option>
            ))}
          </SelectField>
          <TextField label="Note" hint="Optional. The customer sees it." {...field('note')} />
        </>
      )}
      {type !== 'undo' && (
        <TextField
          label="Extra bags"
          inputMode="numeric"
          className="w-28"
          {...field('extraBags')}
        />
      )}
    </FormDialog>
  );
}
