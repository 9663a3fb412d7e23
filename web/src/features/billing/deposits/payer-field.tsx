import type { Payer } from '@contract/billing/deposits.ts';
import { useQuery } from '@tanstack/react-query';
import { useId, useState, type KeyboardEvent, type ReactNode, type Ref } from 'react';
import { describeOwing } from '@/lib/describe-balance.ts';
import { useDebounced } from '@/lib/use-debounced.ts';
import { Suggestions } from '@/ui/suggestions.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { payersQuery } from './api/payers-query.ts';
import { certainPayer } from './certain-payer.ts';

interface PayerFieldProps {
  ref: Ref<HTMLInputElement>;
  typed: string;
  picked: Payer | null;
  error: string | undefined;
  readOnly: boolean;
  onChange: (typed: string, picked: Payer | null) => void;
  /** Moves on to the amount. */
  onDone: () => void;
}

function describe({ accountNumber, address, balanceCents }: Payer): string {
  return [`Account ${accountNumber}`, address, describeOwing(balanceCents)]
    .filter(Boolean)
    .join(' · ');
}

export function PayerField({
  typed,
  picked,
  onChange,
  onDone,
  ...field
}: PayerFieldProps): ReactNode {
  const listId = useId();
  const [hasFocus, setFocus] = useState(false);
  const hasPaused = useDebounced(typed) === typed;
  const { data: matches } = useQuery({ ...payersQuery(typed), enabled: hasPaused });
  const chosen = picked ?? certainPayer(matches ?? []);
  const options = hasFocus ? (matches ?? []) : [];
  const place = options.findIndex(({ accountId }) => accountId === chosen?.accountId);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      event.preventDefault();
      const next =
        event.key === 'ArrowDown' ? (place + 1) % options.length : Math.max(place, 0) - 1;
      onChange(typed, options.at(next) ?? null);
    } else if (event.key === 'Enter') {
      event.preventDefault();
      if (typed.trim() && (chosen || !matches)) onDone();
    }
  }

  let hint = 'Name, address, account or invoice number';
  if (chosen) hint = `${chosen.name} · ${describe(chosen)}`;
  else if (typed.trim() && matches) {
    hint =
      matches.length > 0 ? 'Several match. Choose one with the arrow keys.' : 'No account matches.';
  }

  return (
    <div className="relative min-w-0 max-md:col-span-full">
      <TextField
        {...field}
        label="From"
        role="combobox"
        autoComplete="off"
        maxLength={200}
        aria-autocomplete="list"
        aria-controls={listId}
        aria-expanded={options.length > 0}
        aria-activedescendant={place < 0 ? undefined : `${listId}-${place}`}
        hint={hint}
        value={typed}
        onChange={({ target }) => onChange(target.value, null)}
        onKeyDown={onKeyDown}
        onFocus={() => setFocus(true)}
        onBlur={() => setFocus(false)}
      />
      <Suggestions
        id={listId}
        label="Matching accounts"
        options={options.map((payer) => ({ title: payer.name, detail: describe(payer) }))}
        place={place}
        onChoose={(index) => {
          onChange(typed, options[index] ?? null);
          onDone();
        }}
      />
    </div>
  );
}
