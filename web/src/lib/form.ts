import { zodResolver } from '@hookform/resolvers/zod';
import type { SubmitEvent } from 'react';
import {
  get,
  useForm,
  type DefaultValues,
  type FieldErrors,
  type FieldPath,
  type FieldValues,
  type UseFormRegisterReturn,
  type UseFormReturn,
} from 'react-hook-form';
import type { z } from 'zod';
import { ApiError, messageOf } from './api-error.ts';

export interface Edit<Values> {
  values: Values;
  /** Only what this person changed, so that saving it does not undo a colleague's edit. */
  changes: Partial<Values>;
}

export interface ZodForm<In extends FieldValues, Out> {
  schema: z.ZodType<Out, In>;
  form: UseFormReturn<In, unknown, Out>;
  /** To spread onto a TextField, TextArea, SelectField or Checkbox. */
  field: (name: FieldPath<In>) => UseFormRegisterReturn & { error: string | undefined };
  /** Makes the form's `onSubmit`. What `save` throws is shown on the fields that it names. */
  submit: (
    save: (values: Out) => unknown,
    onInvalid?: (errors: FieldErrors<In>) => void,
  ) => (event: SubmitEvent) => void;
  isSubmitting: boolean;
  /** Why the last attempt failed, if no field was at fault. */
  failure: string | undefined;
}

/** Puts the server's messages beside their fields and focuses the first. False if there were none. */
function showFieldErrors<In extends FieldValues, Out>(
  form: UseFormReturn<In, unknown, Out>,
  error: unknown,
): boolean {
  const isField = (name: string): name is FieldPath<In> =>
    get(form.getValues(), name) !== undefined;
  let shown = false;
  for (const [path, message] of Object.entries(error instanceof ApiError ? error.fields : {})) {
    const name = path.replace(/\.\d+$/, '');
    if (!isField(name)) continue;
    form.setError(name, { type: 'server', message }, { shouldFocus: !shown });
    shown = true;
  }
  return shown;
}

export function changesBetween<Values>(before: Values | undefined, after: Values): Partial<Values> {
  const changes: Partial<Values> = {};
  for (const name in after) {
    if (JSON.stringify(before?.[name]) !== JSON.stringify(after[name])) changes[name] = after[name];
  }
  return changes;
}

export function useZodForm<In extends FieldValues, Out>(
  schema: z.ZodType<Out, In>,
  defaultValues: DefaultValues<NoInfer<In>>,
): ZodForm<In, Out> {
  const form = useForm<In, unknown, Out>({ resolver: zodResolver(schema), defaultValues });
  const { errors, isSubmitting } = form.formState;

  const submit: ZodForm<In, Out>['submit'] = (save, onInvalid) => (event) => {
    event.preventDefault();
    if (isSubmitting) return;
    void form.handleSubmit(async (values) => {
      try {
        await save(values);
      } catch (error) {
        if (showFieldErrors(form, error)) return;
        form.setError('root.server', { message: messageOf(error) });
      }
    }, onInvalid)(event);
  };

  return {
    schema,
    form,
    isSubmitting,
    failure: errors.root?.server?.message,
    field: (name) => ({
      ...form.register(name),
      error: form.getFieldState(name, form.formState).error?.message,
    }),
    submit,
  };
}
