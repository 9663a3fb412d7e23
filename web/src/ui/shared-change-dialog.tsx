import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { hasCode } from '@/lib/api-error.ts';
import type { Change } from '@/lib/change.ts';
import type { ZodForm } from '@/lib/form.ts';
import { useSharedEdit, type SharedRecord } from '@/lib/use-shared-edit.ts';
import { ChangeFormDialog } from './change-form-dialog.tsx';
import type { ChangeWording } from './preview-dialog.tsx';
import { TheirChanges } from './their-changes.tsx';

interface SharedChangeDialogProps<Stored, In extends FieldValues, Out>
  extends SharedRecord<Stored, In, Out>, Pick<ChangeWording, 'title' | 'done'> {
  toChange: (edit: Out) => Change;
  onClose: () => void;
  children: (field: ZodForm<In, Out>['field']) => ReactNode;
}

/** A SharedEditDialog for an edit that changes money, and so has a preview. */
export function SharedChangeDialog<Stored, In extends FieldValues, Out>({
  title,
  done,
  toChange,
  onClose,
  children,
  ...record
}: SharedChangeDialogProps<Stored, In, Out>): ReactNode {
  const { form, theirChanges, catchUp } = useSharedEdit(record);
  return (
    <ChangeFormDialog
      title={title}
      confirmLabel="Save"
      done={done}
      form={form}
      toChange={toChange}
      onRefused={(error) => {
        if (hasCode(error, 'edited_meanwhile')) void catchUp();
      }}
      onClose={onClose}
    >
      {(field) => (
        <>
          <TheirChanges changes={theirChanges} />
          {children(field)}
        </>
      )}
    </ChangeFormDialog>
  );
}
