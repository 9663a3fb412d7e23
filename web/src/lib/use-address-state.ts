import { useSearchParams } from 'react-router-dom';

type Changes = Record<string, string | number | null>;

/** A page's filters, kept in its URL so that reload and Back find them. Blank ones are left out. */
export function useAddressState(): [URLSearchParams, (changes: Changes) => void] {
  const [params, setParams] = useSearchParams();
  function change(changes: Changes): void {
    // Read afresh: a delayed change must not undo one made while it waited.
    const next = new URLSearchParams(window.location.search);
    for (const [name, value] of Object.entries(changes)) {
      if (value) next.set(name, String(value));
      else next.delete(name);
    }
    setParams(next, { replace: true, preventScrollReset: true });
  }
  return [params, change];
}

/** The offset into a paged list that the URL asks for. */
export function offsetIn(params: URLSearchParams): number {
  return Math.max(0, Number.parseInt(params.get('offset') ?? '', 10) || 0);
}
