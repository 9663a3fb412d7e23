import { useQueryClient } from '@tanstack/react-query';
import { useLayoutEffect, useRef, useState, type RefObject, type SubmitEvent } from 'react';
import type { DefaultValues, FieldValues } from 'react-hook-form';
import type { z } from 'zod';
import { changesBetween, useZodForm, type Edit, type ZodForm } from './form.ts';
import { nextTask } from './next-task.ts';
import { asText, wordField } from './word-field.ts';

type Side = 'theirs' | 'mine';
type Values = Record<string, unknown>;

export interface TheirChange {
  name: string;
  label: string;
  theirs: { value: unknown; text: string };
  /** Set where both changed the field. Nothing is saved until one of the two is `kept`. */
  mine?: { value: unknown; text: string };
  kept?: Side;
}

export interface Meanwhile {
  /** Undefined until a save has run into someone else's. */
  changes: TheirChange[] | undefined;
  /** Counts the saves that were stopped, each of which brings the notice into view. */
  stops: number;
  keep: (change: TheirChange, side: Side) => void;
}

export interface SharedForm<In extends FieldValues, Out> extends ZodForm<In, Out> {
  /** `submit`, for a record that has no version. */
  submitEdit: (save: (edit: Edit<Out>) => unknown) => (event: SubmitEvent) => void;
  /** To spread onto the form's `TheirChanges`. */
  meanwhile: Meanwhile & { ref: RefObject<HTMLDivElement | null> };
  /** For when the server has refused a stale version. */
  catchUp: () => Promise<void>;
}

/**
 * The form for a record that others edit too. `stored` follows the page's queries. A record with a
 * version saves by `submit`. One without saves by `submitEdit`, which reads it again first.
 */
export function useSharedForm<In extends FieldValues, Out>(
  schema: z.ZodType<Out, In>,
  stored: DefaultValues<NoInfer<In>>,
  typedEarlier = stored,
): SharedForm<In, Out> {
  const client = useQueryClient();
  const base = useZodForm(schema, typedEarlier);
  const ref = useRef<HTMLDivElement>(null);
  const [changes, setChanges] = useState<TheirChange[]>();
  const [stops, setStops] = useState(0);

  const latest = useRef<Values>(stored);
  useLayoutEffect(() => {
    latest.current = stored;
  });
  // The two differ after a save, since the server tidies what was typed.
  const agreed = useRef<Promise<{ seen: Values; typed: Values }>>(
    Promise.resolve({ seen: stored, typed: stored }),
  );

  async function readAgain(): Promise<Values> {
    await client.refetchQueries({ type: 'active' }, { cancelRefetch: false });
    // The page is drawn with the answers a task later.
    await nextTask();
    return latest.current;
  }

  const set = (values: Values): void =>
    base.form.reset((typed) => ({ ...typed, ...values }), { keepIsSubmitted: true });

  /** Takes in what they changed and this person did not, and lists all that they changed. */
  async function merge(): Promise<TheirChange[]> {
    const { seen, typed } = await agreed.current;
    const now = await readAgain();
    const mine: Values = base.form.getValues();
    const form = ref.current?.closest('form');
    const differs = (name: string, a: Values, b: Values): boolean =>
      asText(a[name]) !== asText(b[name]);
    const isClash = (name: string): boolean =>
      differs(name, mine, typed) && differs(name, mine, now);
    const names = Object.keys(now).filter((name) => differs(name, now, seen));
    const theirs = (list: string[]): Values =>
      Object.fromEntries(list.map((name) => [name, now[name]]));

    agreed.current = Promise.resolve({ seen: now, typed: { ...typed, ...theirs(names) } });
    if (names.length > 0) set(theirs(names.filter((name) => !isClash(name))));
    return names.flatMap((name) => {
      const field = form && wordField(form, name);
      if (!field) return [];
      const side = (value: unknown): TheirChange['theirs'] => ({ value, text: field.show(value) });
      return {
        name,
        label: field.label,
        theirs: side(now[name]),
        mine: isClash(name) ? side(mine[name]) : undefined,
      };
    });
  }

  function stop(found: TheirChange[]): void {
    setChanges(found);
    setStops((count) => count + 1);
  }

  const onceChosen = (onSubmit: (event: SubmitEvent) => void) => (event: SubmitEvent) => {
    event.preventDefault();
    if (changes?.some(({ mine, kept }) => mine && !kept)) stop(changes);
    else onSubmit(event);
  };

  return {
    ...base,
    catchUp: async () => stop(await merge()),
    submit: (save, onInvalid) => onceChosen(base.submit(save, onInvalid)),
    submitEdit: (save) =>
      onceChosen(
        base.submit(async () => {
          const found = await merge();
          if (found.some(({ mine }) => mine)) {
            stop(found);
            return;
          }
          const typed = { ...base.form.getValues() };
          const values = schema.parse(typed);
          const before = schema.safeParse((await agreed.current).typed).data;
          await save({ values, changes: changesBetween(before, values) });
          setChanges(undefined);
          agreed.current = readAgain().then((seen) => ({ seen, typed }));
        }),
      ),
    meanwhile: {
      ref,
      changes,
      stops,
      keep(change, kept) {
        set({ [change.name]: change[kept]?.value });
        setChanges(changes?.map((each) => (each === change ? { ...change, kept } : each)));
      },
    },
  };
}
