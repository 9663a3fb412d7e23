import type { UseQueryResult } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { DefaultValues, FieldValues } from 'react-hook-form';
import type { z } from 'zod';
import { hasStatus } from '@/lib/api-error.ts';
import { useZodForm, type ZodForm } from '@/lib/form.ts';
import { Callout } from './callout.tsx';
import { FormDialog } from './form-dialog.tsx';

interface SharedEditDialogProps<Stored, In extends FieldValues, Out> {
  title: string;
  stored: Stored;
  schema: z.ZodType<Out, In>;
  /** The part of the record that this person edits, with its version, as a form holds it. */
  toFields: (stored: Stored) => DefaultValues<NoInfer<In>>;
  /** The record as labelled lines, to show what someone else changed. */
  describe: (stored: Stored) => Record<string, string | null>;
  save: (edit: Out) => Promise<unknown>;
  reload: UseQueryResult<Stored>['refetch'];
  onClose: () => void;
  children: (form: ZodForm<In, Out>) => ReactNode;
}

function differences(
  was: Record<string, string | null>,
  now: Record<string, string | null>,
): string[] {
  return Object.entries(now)
    .filter(([label, value]) => was[label] !== value)
    .map(([label, value]) => `${label}: ${value ?? 'removed'}`);
}

/**
 * Edits a record that others edit too. If someone else saved first, it shows what they changed and
 * merges it in, keeping what was typed here.
 */
export function SharedEditDialog<Stored, In extends FieldValues, Out>({
  title,
  stored,
  schema,
  toFields,
  describe,
  save,
  reload,
  onClose,
  children,
}: SharedEditDialogProps<Stored, In, Out>): ReactNode {
  const [seen, setSeen] = useState(stored);
  const [theirChanges, setTheirChanges] = useState<string[]>();
  const zodForm = useZodForm(schema, toFields(seen));
  const { form, submit, isSubmitting, failure } = zodForm;

  async function saveOrCatchUp(edit: Out): Promise<void> {
    try {
      await save(edit);
      onClose();
    } catch (error) {
      if (!hasStatus(error, 409) || error.code !== 'edited_meanwhile') throw error;
      const { data: latest = seen } = await reload({ throwOnError: true });
      setTheirChanges(differences(describe(seen), describe(latest)));
      setSeen(latest);
      form.reset(toFields(latest), { keepDirtyValues: true });
    }
  }

  return (
    <FormDialog
      title={title}
      submitLabel="Save"
      busy={isSubmitting}
      failure={failure}
      onSubmit={submit(saveOrCatchUp)}
      onClose={onClose}
    >
      {children(zodForm)}
      {theirChanges && (
        <Callout tone="danger" title="Not saved yet: someone else made a change first">
          <ul className="my-1 list-disc pl-5">
            {theirChanges.map((change) => (
              <li key={change}>{change}</li>
            ))}
          </ul>
          What you typed is kept. Check the form, then save again.
        </Callout>
      )}
    </FormDialog>
  );
}
