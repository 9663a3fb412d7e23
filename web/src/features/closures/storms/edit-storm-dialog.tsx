import { stormChanges, type Storm } from '@contract/closures/storms.ts';
import type { ReactNode } from 'react';
import { useSharedForm } from '@/lib/use-shared-form.ts';
import { Checkbox } from '@/ui/checkbox.tsx';
import { FormDialog } from '@/ui/form-dialog.tsx';
import { TextArea } from '@/ui/text-area.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { TheirChanges } from '@/ui/their-changes.tsx';
import { useEditStorm } from '../api/use-edit-storm.ts';

export function EditStormDialog({
  storm,
  onClose,
}: {
  storm: Storm;
  onClose: () => void;
}): ReactNode {
  const edit = useEditStorm(storm.id);
  const { from, message, holdsCards } = storm;
  const { field, submitEdit, isSubmitting, failure, meanwhile } = useSharedForm(stormChanges, {
    from,
    message,
    holdsCards,
    tellsAgain: false,
  });

  return (
    <FormDialog
      title="Edit Storm"
      submitLabel="Save"
      busy={isSubmitting}
      failure={failure}
      onSubmit={submitEdit(({ changes }) => edit.mutateAsync(changes, { onSuccess: onClose }))}
      onClose={onClose}
    >
      <TheirChanges {...meanwhile} />
      <TextField
        label="First day without pickups"
        type="date"
        hint="An earlier day takes back the late fees and suspensions that fell since."
        {...field('from')}
      />
      <TextArea label="Message" rows={4} hint="The banner changes at once." {...field('message')} />
      <Checkbox label="Hold card charges too" {...field('holdsCards')} />
      <Checkbox
        label="Send the message to everyone who is still cut off"
        {...field('tellsAgain')}
      />
    </FormDialog>
  );
}
