import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { TYPING_PAUSE_MS } from '@/lib/use-debounced.ts';
import { TextField } from './text-field.tsx';

interface SearchFieldProps {
  label: string;
  placeholder: string;
  value: string;
  /** Called once typing pauses. */
  onSearch: (value: string) => void;
}

export function SearchField({ label, placeholder, value, onSearch }: SearchFieldProps): ReactNode {
  const [draft, setDraft] = useState<string | null>(null);
  if (draft === value) setDraft(null);
  const search = useEffectEvent(onSearch);

  useEffect(() => {
    if (draft === null) return;
    const timer = setTimeout(() => search(draft), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);

  return (
    <TextField
      type="search"
      label={label}
      hideLabel
      placeholder={placeholder}
      autoComplete="off"
      maxLength={200}
      value={draft ?? value}
      onChange={(event) => setDraft(event.target.value)}
      // Inside a dialog's form, Enter would confirm the dialog.
      onKeyDown={(event) => {
        if (event.key === 'Enter') event.preventDefault();
      }}
    />
  );
}
