import { useQuery, useQueryClient } from '@tanstack/react-query';
import { Search } from 'lucide-react';
import { useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { messageOf } from '@/lib/api-error.ts';
import { useDebounced } from '@/lib/use-debounced.ts';
import { Suggestions } from '@/ui/suggestions.tsx';
import { hitsQuery } from './api/hits-query.ts';
import { describeHit } from './describe-hit.ts';
import { useSearchKey } from './use-search-key.ts';

export function OfficeSearch(): ReactNode {
  const listId = useId();
  const field = useRef<HTMLInputElement>(null);
  const navigate = useNavigate();
  const client = useQueryClient();
  const [typed, setTyped] = useState('');
  const [place, setPlace] = useState(0);
  const [hasFocus, setFocus] = useState(false);
  const q = typed.trim();
  const hasPaused = useDebounced(q) === q;
  const { data, error } = useQuery({ ...hitsQuery(q), enabled: q !== '' && hasPaused });
  const hits = hasFocus ? (data ?? []).map(describeHit) : [];
  const note = error ? messageOf(error) : data?.length === 0 && 'Nothing matches.';
  useSearchKey(field);

  function type(text: string): void {
    setTyped(text);
    setPlace(0);
  }

  // Enter may come before the answer does. A failure is shown as the query's.
  async function open(index: number): Promise<void> {
    const hit = (data ?? (await client.query(hitsQuery(q)).catch(() => [])))[index];
    if (!hit) return;
    type('');
    void navigate(describeHit(hit).to);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      event.preventDefault();
      const step = event.key === 'ArrowDown' ? 1 : hits.length - 1;
      setPlace((place + step) % hits.length || 0);
    } else if (event.key === 'Enter' && q) void open(place);
    else if (event.key === 'Escape') type('');
  }

  return (
    <div
      role="search"
      aria-label="The whole office"
      className="relative w-full max-sm:order-last sm:max-w-md sm:flex-2"
    >
      <Search className="pointer-events-none absolute top-1/2 left-3 size-4 -translate-y-1/2 text-ink-500" />
      <input
        ref={field}
        role="combobox"
        aria-label="Find anything"
        aria-keyshortcuts="/ Control+K Meta+K"
        aria-autocomplete="list"
        aria-controls={listId}
        aria-expanded={hits.length > 0}
        aria-activedescendant={hits.length > 0 ? `${listId}-${place}` : undefined}
        placeholder="Find a customer, villa, invoice or check"
        autoComplete="off"
        enterKeyHint="go"
        maxLength={200}
        value={typed}
        onChange={({ target }) => type(target.value)}
        onKeyDown={onKeyDown}
        onFocus={() => setFocus(true)}
        onBlur={() => setFocus(false)}
        className="block min-h-9 w-full rounded-full border border-ink-400 bg-white pr-3 pl-9 text-base placeholder:text-ink-500 sm:pr-9 pointer-coarse:min-h-11"
      />
      <kbd
        aria-hidden
        className="pointer-events-none absolute top-1/2 right-3 -translate-y-1/2 rounded border border-ink-200 px-1.5 font-sans text-xs text-ink-600 max-sm:hidden"
      >
        /
      </kbd>
      <Suggestions
        id={listId}
        label="Best matches"
        options={hits.map(({ title, details }) => ({
          title,
          detail: details.filter(Boolean).join(' · '),
        }))}
        place={place}
        onChoose={(index) => void open(index)}
      />
      <div aria-live="polite">
        {hasFocus && note && (
          <p className="absolute inset-x-0 z-20 mt-1 rounded-xl border border-sand-300 bg-white px-4 py-3 text-sm shadow-lg">
            {note}
          </p>
        )}
      </div>
    </div>
  );
}
