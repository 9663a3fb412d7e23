import type { ReactNode } from 'react';
import { get, useWatch, type FieldValues } from 'react-hook-form';
import { ApiError, messageOf } from '@/lib/api-error.ts';
import type { Change } from '@/lib/change.ts';
import type { ZodForm } from '@/lib/form.ts';
import { toast } from '@/lib/toast.ts';
import { useChange } from '@/lib/use-change.ts';
import { PreviewDialog, type ChangeWording } from './preview-dialog.tsx';

interface ChangeFormDialogProps<In extends FieldValues, Out, Result> extends ChangeWording {
  form: ZodForm<In, Out>;
  toChange: (values: Out) => Change<Result>;
  onDone?: (result: Result) => void;
  onRefused?: (error: unknown) => void;
  onClose: () => void;
  /** Draws the fields. This `field` also carries what the server's preview finds at fault. */
  children: (field: ZodForm<In, Out>['field'], refusal: Error | null) => ReactNode;
}

/** A form that changes money, with the server's figures following what is typed. */
export function ChangeFormDialog<In extends FieldValues, Out, Result>({
  form: { schema, form, field, submit },
  toChange,
  done,
  onDone,
  onRefused,
  onClose,
  children,
  ...dialog
}: ChangeFormDialogProps<In, Out, Result>): ReactNode {
  const typed = useWatch({ control: form.control });
  const values = schema.safeParse(typed);
  const confirmation = useChange(
    values.success ? toChange(values.data) : null,
    (result) => {
      toast(done);
      onClose();
      onDone?.(result);
    },
    onRefused,
  );

  const { refusal } = confirmation;
  const faults = refusal instanceof ApiError ? refusal.fields : {};
  const isOnField = Object.keys(faults).some((name) => typeof get(typed, name) === 'string');

  return (
    <PreviewDialog
      {...dialog}
      confirmation={confirmation}
      failure={refusal && !isOnField ? messageOf(refusal) : undefined}
      onSubmit={submit(confirmation.confirm)}
      onClose={onClose}
    >
      {children((name) => {
        const control = field(name);
        return { ...control, error: control.error ?? faults[name] };
      }, refusal)}
    </PreviewDialog>
  );
}
