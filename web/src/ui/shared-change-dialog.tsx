import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { hasCode } from '@/lib/api-error.ts';
import type { Change } from '@/lib/change.ts';
import type { ZodForm } from '@/lib/form.ts';
import { useSharedForm } from '@/lib/use-shared-form.ts';
import { ChangeFormDialog } from './change-form-dialog.tsx';
import type { ChangeWording } from './preview-dialog.tsx';
import type { SharedRecord } from './shared-edit-dialog.tsx';
import { TheirChanges } from './their-changes.tsx';

interface SharedChangeDialogProps<In extends FieldValues, Out>
  extends SharedRecord<In, Out>, Pick<ChangeWording, 'title' | 'done'> {
  toChange: (edit: Out) => Change;
  onClose: () => void;
  children: (field: ZodForm<In, Out>['field']) => ReactNode;
}

/** A SharedEditDialog for an edit that changes money, and so has a preview. */
export function SharedChangeDialog<In extends FieldValues, Out>({
  title,
  done,
  toChange,
  onClose,
  children,
  schema,
  stored,
}: SharedChangeDialogProps<In, Out>): ReactNode {
  const form = useSharedForm(schema, stored);
  return (
    <ChangeFormDialog
      title={title}
      confirmLabel="Save"
      done={done}
      form={form}
      toChange={toChange}
      onRefused={(error) => {
        if (hasCode(error, 'edited_meanwhile')) void form.catchUp();
      }}
      onClose={onClose}
    >
      {(field) => (
        <>
          <TheirChanges {...form.meanwhile} />
          {children(field)}
        </>
      )}
    </ChangeFormDialog>
  );
}
