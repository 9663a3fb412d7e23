import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { hasCode } from '@/lib/api-error.ts';
import type { ZodForm } from '@/lib/form.ts';
import { useSharedEdit, type SharedRecord } from '@/lib/use-shared-edit.ts';
import { FormDialog } from './form-dialog.tsx';
import { TheirChanges } from './their-changes.tsx';

interface SharedEditDialogProps<Stored, In extends FieldValues, Out> extends SharedRecord<
  Stored,
  In,
  Out
> {
  title: string;
  save: (edit: Out) => Promise<unknown>;
  onClose: () => void;
  children: (form: ZodForm<In, Out>) => ReactNode;
}

/**
 * Edits a record that others edit too. If someone else saved first, it shows what they changed and
 * merges it in, keeping what was typed here.
 */
export function SharedEditDialog<Stored, In extends FieldValues, Out>({
  title,
  save,
  onClose,
  children,
  ...record
}: SharedEditDialogProps<Stored, In, Out>): ReactNode {
  const { form, theirChanges, catchUp } = useSharedEdit(record);

  async function saveOrCatchUp(edit: Out): Promise<void> {
    try {
      await save(edit);
      onClose();
    } catch (error) {
      if (!hasCode(error, 'edited_meanwhile')) throw error;
      await catchUp();
    }
  }

  return (
    <FormDialog
      title={title}
      submitLabel="Save"
      busy={form.isSubmitting}
      failure={form.failure}
      onSubmit={form.submit(saveOrCatchUp)}
      onClose={onClose}
    >
      {children(form)}
      <TheirChanges changes={theirChanges} />
    </FormDialog>
  );
}
