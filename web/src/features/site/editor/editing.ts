import type { ChangeEvent } from 'react';

/** One object of a part's content, as its fields see it. */
export interface Editing<Value> {
  value: Value;
  /** Takes a function, since a picture arrives after more has been typed. */
  update: (change: (value: Value) => Value) => void;
  errorAt: (path: string) => string | undefined;
}

export function set<Value>({ update }: Editing<Value>, changes: Partial<Value>): void {
  update((value) => ({ ...value, ...changes }));
}

interface TypedField {
  value: string;
  error: string | undefined;
  onChange: (event: ChangeEvent<{ value: string }>) => void;
}

/** To spread onto a TextField, TextArea or SelectField. */
export function field<Key extends string, Value extends Record<Key, string>>(
  { value, update, errorAt }: Editing<Value>,
  key: Key,
): TypedField {
  return {
    value: value[key],
    error: errorAt(key),
    onChange({ target: { value: typed } }) {
      update((before) => ({ ...before, [key]: typed }));
    },
  };
}

export function inside<Value, Key extends keyof Value & string>(
  { value, update, errorAt }: Editing<Value>,
  key: Key,
): Editing<Value[Key]> {
  return {
    value: value[key],
    update: (change) => update((before) => ({ ...before, [key]: change(before[key]) })),
    errorAt: (path) => errorAt(path ? `${key}.${path}` : key),
  };
}
