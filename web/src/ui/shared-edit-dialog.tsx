import type { ReactNode } from 'react';
import type { DefaultValues, FieldValues } from 'react-hook-form';
import type { z } from 'zod';
import { hasCode } from '@/lib/api-error.ts';
import type { ZodForm } from '@/lib/form.ts';
import { useSharedForm } from '@/lib/use-shared-form.ts';
import { FormDialog } from './form-dialog.tsx';
import { TheirChanges } from './their-changes.tsx';

export interface SharedRecord<In extends FieldValues, Out> {
  schema: z.ZodType<Out, In>;
  /** The part of the record that this person edits, with its version, as a form holds it. */
  stored: DefaultValues<NoInfer<In>>;
}

interface SharedEditDialogProps<In extends FieldValues, Out> extends SharedRecord<In, Out> {
  title: string;
  save: (edit: Out) => Promise<unknown>;
  onClose: () => void;
  children: (form: ZodForm<In, Out>) => ReactNode;
}

/** Edits a record that has a version. If someone else saved first, it shows what they changed. */
export function SharedEditDialog<In extends FieldValues, Out>({
  title,
  schema,
  stored,
  save,
  onClose,
  children,
}: SharedEditDialogProps<In, Out>): ReactNode {
  const form = useSharedForm(schema, stored);

  async function saveOrCatchUp(edit: Out): Promise<void> {
    try {
      await save(edit);
      onClose();
    } catch (error) {
      if (!hasCode(error, 'edited_meanwhile')) throw error;
      await form.catchUp();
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
      <TheirChanges {...form.meanwhile} />
      {children(form)}
    </FormDialog>
  );
}
