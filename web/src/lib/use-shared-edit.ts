import type { UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import type { DefaultValues, FieldValues } from 'react-hook-form';
import type { z } from 'zod';
import { useZodForm, type ZodForm } from './form.ts';

export interface SharedRecord<Stored, In extends FieldValues, Out> {
  stored: Stored;
  schema: z.ZodType<Out, In>;
  /** The part of the record that this person edits, with its version, as a form holds it. */
  toFields: (stored: Stored) => DefaultValues<NoInfer<In>>;
  /** The record as labelled lines, to show what someone else changed. */
  describe: (stored: Stored) => Record<string, string | null>;
  reload: UseQueryResult<Stored>['refetch'];
}

interface SharedEdit<In extends FieldValues, Out> {
  form: ZodForm<In, Out>;
  theirChanges: string[] | undefined;
  /** Fetches someone else's edit and merges it in, keeping what was typed here. */
  catchUp: () => Promise<void>;
}

function differences(
  was: Record<string, string | null>,
  now: Record<string, string | null>,
): string[] {
  return Object.entries(now)
    .filter(([label, value]) => was[label] !== value)
    .map(([label, value]) => `${label}: ${value ?? 'removed'}`);
}

/** The form for a record that others edit too. */
export function useSharedEdit<Stored, In extends FieldValues, Out>({
  stored,
  schema,
  toFields,
  describe,
  reload,
}: SharedRecord<Stored, In, Out>): SharedEdit<In, Out> {
  const [seen, setSeen] = useState(stored);
  const [theirChanges, setTheirChanges] = useState<string[]>();
  const form = useZodForm(schema, toFields(seen));

  async function catchUp(): Promise<void> {
    const { data: latest = seen } = await reload({ throwOnError: true });
    setTheirChanges(differences(describe(seen), describe(latest)));
    setSeen(latest);
    form.form.reset(toFields(latest), { keepDirtyValues: true });
  }

  return { form, theirChanges, catchUp };
}
